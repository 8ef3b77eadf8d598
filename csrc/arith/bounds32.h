// As bounds.h, for 32-bit coefficients.
#pragma once

#include "arith/bounds.h"

static inline bool within32(const int32_t *values, size_t count, int32_t low, int32_t high) {
  for (size_t i = 0; i < count; i++) {
    if (values[i] < low || values[i] > high) return false;
  }
  return true;
}

#define ASSERT_BOUND32(values, count, bound) assert(within32(values, count, -(bound), bound))
