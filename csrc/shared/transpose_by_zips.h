// backend/transpose.h, for a target where a zip is one cheap instruction.
#pragma once

#include "backend/compiler.h"
#include "backend/shuffles.h"

// Each round is a perfect shuffle of all lanes, which rotates the bits of their index by one.
#define TRANSPOSE(n, count)                                            \
  ALWAYS_INLINE void i##n##_transpose(vec v[count]) {                  \
    UNROLLED (size_t round = 1; round < (count); round *= 2) {         \
      vec zipped[count];                                               \
      UNROLLED (size_t i = 0; i < (count) / 2; i++) {                  \
        zipped[2 * i] = i##n##_zip_low(v[i], v[i + (count) / 2]);      \
        zipped[2 * i + 1] = i##n##_zip_high(v[i], v[i + (count) / 2]); \
      }                                                                \
      UNROLLED (size_t i = 0; i < (count); i++) v[i] = zipped[i];      \
    }                                                                  \
  }
TRANSPOSE(16, 8)
TRANSPOSE(32, 4)
