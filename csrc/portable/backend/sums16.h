// Eight 32-bit sums of products, one for each 16-bit lane. Terms come two at a time, which suits
// both WebAssembly's dot product and Neon's long multiplication. Each back end lays out the two
// records in its own way.
#pragma once

#include "backend/dot16.h"
#include "backend/modular16.h"
#include "backend/shuffles.h"

// Two vectors.
typedef struct {
  vec low, high;
} lane_pairs;

typedef struct {
  vec low, high;
} sums16;

static inline lane_pairs pair_lanes(vec a, vec b) {
  return (lane_pairs){i16_zip_low(a, b), i16_zip_high(a, b)};
}

// These two need no shuffles.
static inline lane_pairs load_splat_pair(const int16_t pair[2]) {
  return pair_lanes(i16_splat(pair[0]), i16_splat(pair[1]));
}
static inline lane_pairs load_neighbours(const int16_t from[9]) {
  return pair_lanes(vec_load(from), vec_load(from + 1));
}

// In each lane, the product of the first vectors plus that of the second ones.
static inline sums16 sums16_mul(lane_pairs x, lane_pairs y) {
  return (sums16){dot16(x.low, y.low), dot16(x.high, y.high)};
}
static inline sums16 sums16_mul_add(sums16 sums, lane_pairs x, lane_pairs y) {
  return (sums16){dot16_add(sums.low, x.low, y.low), dot16_add(sums.high, x.high, y.high)};
}

// As mod16_reduce_wide().
static inline vec sums16_reduce(sums16 sums, vec q_inverse, vec q) {
  return mod16_reduce_wide(i32_unzip_even(sums.low, sums.high), i32_unzip_odd(sums.low, sums.high),
                           q_inverse, q);
}
