// See portable/backend/modular32.h.
#pragma once

#include "backend/shuffles.h"
#include "shared/factor32.h"

typedef struct {
  vec low, high;
} wide32;

static inline wide32 wide32_mul(vec a, vec b) {
  return (wide32){wasm_i64x2_extmul_low_i32x4(a, b), wasm_i64x2_extmul_high_i32x4(a, b)};
}

static inline wide32 wide32_mul_add(wide32 sum, vec a, vec b) {
  const wide32 product = wide32_mul(a, b);
  return (wide32){i64_add(sum.low, product.low), i64_add(sum.high, product.high)};
}

static inline vec wide32_low_halves(wide32 a) { return i32_unzip_even(a.low, a.high); }
static inline vec wide32_high_halves(wide32 a) { return i32_unzip_odd(a.low, a.high); }

static inline vec mod32_reduce_wide(wide32 a, vec q_inverse, vec q) {
  const wide32 multiple = wide32_mul(i32_mul(wide32_low_halves(a), q_inverse), q);
  return wide32_high_halves((wide32){i64_sub(a.low, multiple.low), i64_sub(a.high, multiple.high)});
}

// There is no high multiplication, so this takes the high halves of whole products. The quotient is
// rounded down by less than 1, and rounding b moves it by less than |a| / 2^32 < 1/2 either way.
// The result is therefore in (-q / 2, 3q / 2).
static inline vec mod32_mul(vec a, const factor32 *w, vec q) {
  const vec quotient = wide32_high_halves(wide32_mul(a, vec_load(w->quotient)));
  return i32_sub(i32_mul(a, vec_load(w->value)), i32_mul(quotient, q));
}

// As an unsigned number, a negative one is the larger.
static inline vec mod32_settle(vec product, vec q) {
  return wasm_u32x4_min(wasm_u32x4_min(product, i32_add(product, q)), i32_sub(product, q));
}
