// Transposes of a square of lanes, in place: lane j of v[i] changes places with lane i of v[j].
#pragma once

#include "backend/lanes.h"

#define TRANSPOSE(n)                                      \
  static inline void i##n##_transpose(vec v[128 / (n)]) { \
    for (size_t i = 0; i < LANE_COUNT(n); i++) {          \
      for (size_t j = 0; j < i; j++) {                    \
        const uint##n##_t lane = v[i].u##n[j];            \
        v[i].u##n[j] = v[j].u##n[i];                      \
        v[j].u##n[i] = lane;                              \
      }                                                   \
    }                                                     \
  }
TRANSPOSE(16)
TRANSPOSE(32)
