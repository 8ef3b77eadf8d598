// See portable/backend/dot16.h.
#pragma once

#include "backend/lanes.h"

typedef struct {
  int32x4_t low, high;
} dot16_sum;

static inline dot16_sum dot16(vec a, vec b) {
  return (dot16_sum){vmull_s16(vget_low_s16(a), vget_low_s16(b)), vmull_high_s16(a, b)};
}

static inline dot16_sum dot16_add(dot16_sum sum, vec a, vec b) {
  return (dot16_sum){vmlal_s16(sum.low, vget_low_s16(a), vget_low_s16(b)),
                     vmlal_high_s16(sum.high, a, b)};
}

static inline vec dot16_total(dot16_sum sum) { return (vec)vpaddq_s32(sum.low, sum.high); }
