// Coefficient bounds are part of each kernel's contract. Debug builds check them.
#pragma once

#include <assert.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

static inline bool within16(const int16_t *values, size_t count, int32_t low, int32_t high) {
  for (size_t i = 0; i < count; i++) {
    if (values[i] < low || values[i] > high) return false;
  }
  return true;
}

static inline bool within32(const int32_t *values, size_t count, int32_t low, int32_t high) {
  for (size_t i = 0; i < count; i++) {
    if (values[i] < low || values[i] > high) return false;
  }
  return true;
}

#define ASSERT_BOUND16(values, count, bound) assert(within16(values, count, -(bound), bound))
#define ASSERT_BOUND32(values, count, bound) assert(within32(values, count, -(bound), bound))
