// See portable/backend/compiler.h.
#pragma once

#include "gnu_compiler.h"

enum { VECTOR_REGISTERS = 16, CLEARS_OWN_STACK = 0 };

static inline uint64_t scalar_rotate_left(uint64_t a, unsigned count) {
  return a << count | a >> (64 - count);
}
