// Small Toeplitz matrices times vectors, by dot products. Sums stay in 32 bits until the end, and a
// column of the matrix is just an unaligned load, so nothing is shuffled.
#pragma once

#include <string.h>

#include "backend/compiler.h"
#include "backend/dot16.h"
#include "ntruprime/field.h"

// Eight sums: those for the even lanes of a vector, and those for the odd ones.
typedef struct {
  dot16_sum even, odd;
} wide_sums;

static inline wide_sums zero_sums(void) {
  const dot16_sum zero = dot16(vec_zero(), vec_zero());
  return (wide_sums){zero, zero};
}

static inline vec splat_pair(const int16_t pair[2]) {
  int32_t both;
  memcpy(&both, pair, sizeof both);
  return i32_splat(both);
}

ALWAYS_INLINE void add_products(wide_sums *sums, vec even, vec odd, vec pair) {
  sums->even = dot16_add(sums->even, even, pair);
  sums->odd = dot16_add(sums->odd, odd, pair);
}

// Adds diagonal[i] * b0 + diagonal[i - 1] * b1 to sum i, where `pair` is b1 b0 b1 b0 ...
ALWAYS_INLINE void toeplitz_step(wide_sums *sums, const int16_t *diagonal, vec pair) {
  add_products(sums, vec_load(diagonal - 1), vec_load(diagonal), pair);
}

// The sums divided by 2^16.
ALWAYS_INLINE vec reduce_sums(wide_sums sums, field_lanes field) {
  return mod16_reduce_wide(dot16_total(sums.even), dot16_total(sums.odd), field.q_inverse, field.q);
}

// `twist` is a factor and its Barrett quotient.
static inline vec mul_twist(vec a, const int16_t twist[2], vec q) {
  return mod16_mul(a, i16_splat(twist[0]), i16_splat(twist[1]), q);
}
