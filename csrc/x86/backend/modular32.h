// See portable/backend/modular32.h. The long multiplication reads only the even lanes.
#pragma once

#include "backend/shuffles.h"
#include "shared/factor32.h"

typedef struct {
  vec even, odd;
} wide32;

static inline vec odd_lanes_down(vec a) { return _mm_shuffle_epi32(a, _MM_SHUFFLE(3, 3, 1, 1)); }
static inline vec even_lanes_up(vec a) { return _mm_shuffle_epi32(a, _MM_SHUFFLE(2, 2, 0, 0)); }
static inline vec blend_even_and_odd(vec even, vec odd) {
  return (vec)_mm_blend_ps((__m128)even, (__m128)odd, 0xA);
}

static inline wide32 wide32_mul(vec a, vec b) {
  return (wide32){_mm_mul_epi32(a, b), _mm_mul_epi32(odd_lanes_down(a), odd_lanes_down(b))};
}

static inline wide32 wide32_mul_add(wide32 sum, vec a, vec b) {
  const wide32 product = wide32_mul(a, b);
  return (wide32){i64_add(sum.even, product.even), i64_add(sum.odd, product.odd)};
}

static inline vec wide32_low_halves(wide32 a) {
  return blend_even_and_odd(a.even, even_lanes_up(a.odd));
}
static inline vec wide32_high_halves(wide32 a) {
  return blend_even_and_odd(odd_lanes_down(a.even), a.odd);
}

static inline vec mod32_reduce_wide(wide32 a, vec q_inverse, vec q) {
  const vec even = _mm_mul_epi32(_mm_mul_epi32(a.even, q_inverse), q);
  const vec odd = _mm_mul_epi32(_mm_mul_epi32(a.odd, q_inverse), q);
  return wide32_high_halves((wide32){i64_sub(a.even, even), i64_sub(a.odd, odd)});
}

// The quotient is rounded down, as in WebAssembly, so the result is in (-q / 2, 3q / 2).
static inline vec mod32_mul(vec a, const factor32 *w, vec q) {
  const vec quotients = vec_load(w->quotient);
  const vec odd_quotients = (vec)_mm_movehdup_ps((__m128)quotients);
  const vec quotient = wide32_high_halves(
      (wide32){_mm_mul_epi32(a, quotients), _mm_mul_epi32(odd_lanes_down(a), odd_quotients)});
  return i32_sub(i32_mul(a, vec_load(w->value)), i32_mul(quotient, q));
}

// As an unsigned number, a negative one is the larger.
static inline vec mod32_settle(vec product, vec q) {
  return _mm_min_epu32(_mm_min_epu32(product, i32_add(product, q)), i32_sub(product, q));
}
