// backend/sums16.h, for a target whose dot product is one instruction.
#pragma once

#include "backend/modular16.h"
#include "backend/shuffles.h"

// a0 b0 a2 b2 ... and a1 b1 a3 b3 ...
typedef struct {
  vec even, odd;
} lane_pairs;

typedef struct {
  vec even, odd;
} sums16;

// As two shuffles, this would cost an x64 engine four masks.
static inline lane_pairs pair_lanes(vec a, vec b) {
  const vec low = i16_zip_low(a, b), high = i16_zip_high(a, b);
  return (lane_pairs){i32_unzip_even(low, high), i32_unzip_odd(low, high)};
}

static inline lane_pairs load_splat_pair(const int16_t pair[2]) {
  int32_t both = 0;
  __builtin_memcpy(&both, pair, sizeof both);
  const vec pairs = i32_splat(both);
  return (lane_pairs){pairs, pairs};
}

static inline lane_pairs load_neighbours(const int16_t from[9]) {
  return (lane_pairs){vec_load(from), vec_load(from + 1)};
}

static inline sums16 sums16_mul(lane_pairs x, lane_pairs y) {
  return (sums16){dot16(x.even, y.even), dot16(x.odd, y.odd)};
}

static inline sums16 sums16_mul_add(sums16 sums, lane_pairs x, lane_pairs y) {
  return (sums16){dot16_add(sums.even, x.even, y.even), dot16_add(sums.odd, x.odd, y.odd)};
}

static inline vec sums16_reduce(sums16 sums, vec q_inverse, vec q) {
  return mod16_reduce_wide(sums.even, sums.odd, q_inverse, q);
}
