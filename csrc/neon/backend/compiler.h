// See portable/backend/compiler.h.
#pragma once

#include <stdbool.h>

#include "gnu_compiler.h"

enum { VECTOR_REGISTERS = 32, CLEARS_OWN_STACK = 1 };

static inline bool has_32_registers(void) { return true; }

// It has a file of its own, so that the compiler does not know its value.
extern const uint64_t pqs_hidden_zero;

// A plain rotation competes with the logic around it for the A72's two simple pipelines, while an
// XOR with a rotated operand goes to a third. The barrier keeps that XOR apart from the caller's.
static inline uint64_t scalar_rotate_left(uint64_t a, unsigned count) {
  uint64_t result = pqs_hidden_zero ^ (a << count | a >> (64 - count));
  __asm__("" : "+r"(result));
  return result;
}
