// A modulus for 32-bit lanes. scripts/tables/lanes32.ts generates it, and each factor32.
#pragma once

#include "backend/modular32.h"

typedef struct {
  alignas(16) int32_t q[4];
  int32_t q_inverse[4];  // 1 / q mod 2^32
  factor32 one;          // Multiplying by it reduces.
} modulus32;
