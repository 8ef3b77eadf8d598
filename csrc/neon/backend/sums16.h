// See portable/backend/sums16.h.
#pragma once

#include <string.h>

#include "backend/lanes.h"

typedef struct {
  vec first, second;
} lane_pairs;

typedef struct {
  int32x4_t low, high;
} sums16;

static inline lane_pairs pair_lanes(vec a, vec b) { return (lane_pairs){a, b}; }

// One load, after which the multiplications read their factors by lane.
static inline lane_pairs load_splat_pair(const int16_t pair[2]) {
  float both;
  memcpy(&both, pair, sizeof both);
  const int16x4_t lanes = (int16x4_t)vset_lane_f32(both, vdup_n_f32(0), 0);
  return (lane_pairs){vdupq_lane_s16(lanes, 0), vdupq_lane_s16(lanes, 1)};
}

static inline lane_pairs load_neighbours(const int16_t from[9]) {
  return (lane_pairs){vec_load(from), vec_load(from + 1)};
}

static inline sums16 add_long_products(sums16 sums, vec a, vec b) {
  return (sums16){vmlal_s16(sums.low, vget_low_s16(a), vget_low_s16(b)),
                  vmlal_high_s16(sums.high, a, b)};
}

static inline sums16 sums16_mul_add(sums16 sums, lane_pairs x, lane_pairs y) {
  return add_long_products(add_long_products(sums, x.first, y.first), x.second, y.second);
}

static inline sums16 sums16_mul(lane_pairs x, lane_pairs y) {
  return sums16_mul_add((sums16){vdupq_n_s32(0), vdupq_n_s32(0)}, x, y);
}

static inline vec sums16_reduce(sums16 sums, vec q_inverse, vec q) {
  const vec multiples = i16_mul(vuzp1q_s16((vec)sums.low, (vec)sums.high), q_inverse);
  return vuzp2q_s16((vec)vmlsl_s16(sums.low, vget_low_s16(multiples), vget_low_s16(q)),
                    (vec)vmlsl_high_s16(sums.high, multiples, q));
}
