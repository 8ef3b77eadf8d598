// See portable/backend/transpose.h. On the Cortex-A72, trn costs a third of zip.
#pragma once

#include "backend/compiler.h"
#include "backend/lanes.h"

// Transposes each 2 x 2 square of n-bit lanes, between vectors that are `distance` apart.
#define TRANSPOSE_SQUARES(n, type)                                                 \
  ALWAYS_INLINE void transpose_squares##n(vec *v, size_t count, size_t distance) { \
    UNROLLED (size_t i = 0; i < count; i++) {                                      \
      if (i & distance) continue;                                                  \
      const type a = (type)v[i], b = (type)v[i + distance];                        \
      v[i] = (vec)vtrn1q_s##n(a, b);                                               \
      v[i + distance] = (vec)vtrn2q_s##n(a, b);                                    \
    }                                                                              \
  }
TRANSPOSE_SQUARES(16, int16x8_t)
TRANSPOSE_SQUARES(32, int32x4_t)
TRANSPOSE_SQUARES(64, int64x2_t)

ALWAYS_INLINE void i16_transpose(vec v[8]) {
  transpose_squares16(v, 8, 1);
  transpose_squares32(v, 8, 2);
  transpose_squares64(v, 8, 4);
}

ALWAYS_INLINE void i32_transpose(vec v[4]) {
  transpose_squares32(v, 4, 1);
  transpose_squares64(v, 4, 2);
}
