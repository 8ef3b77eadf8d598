// See portable/backend/modular32.h.
#pragma once

#include <stdalign.h>

#include "backend/dot16.h"
#include "backend/shuffles.h"

// With b = 2^16 bh + bl in signed halves, each lane of `cross` is the pair (bh, bl), and each lane
// of `high` is (0, bh).
typedef struct {
  alignas(16) int32_t value[4];
  int16_t cross[8], high[8];
} factor32;

#define HIGH_HALF(b) (int16_t)(((b) + 0x8000LL) >> 16)
#define CROSS_PAIR(b) HIGH_HALF(b), (int16_t)(b)
#define FACTOR32(w0, b0, w1, b1, w2, b2, w3, b3)                                          \
  {                                                                                       \
    {w0, w1, w2, w3}, {CROSS_PAIR(b0), CROSS_PAIR(b1), CROSS_PAIR(b2), CROSS_PAIR(b3)}, { \
      0, HIGH_HALF(b0), 0, HIGH_HALF(b1), 0, HIGH_HALF(b2), 0, HIGH_HALF(b3)              \
    }                                                                                     \
  }

// Approximate Barrett multiplication, for lack of a high multiplication: the quotient a * b / 2^32
// is built from 16-bit halves, without the product of the low ones.
//
// The dot product reads the low half of a as signed. Where that takes 2^16 away, adding 2^15 gives
// it back in the product of the high halves. What is left out is then (a mod 2^16) * bl / 2^32, in
// (-1/2, 1/2). The shift drops [0, 1), and rounding b drops less than |a| / 2^32 < 1/2 either way.
// So the quotient falls short by an amount in (-1, 2).
static inline vec mod32_mul(vec a, const factor32 *w, vec q) {
  const vec high = dot16(i32_add(a, vec_keep(i32_splat(0x8000))), vec_load(w->high));
  const vec quotient = i32_add(high, i32_shift_right(dot16(a, vec_load(w->cross)), 16));
  return i32_sub(i32_mul(a, vec_load(w->value)), i32_mul(quotient, q));
}

// As an unsigned number, a negative one is the larger.
static inline vec mod32_settle(vec product, vec q) {
  return wasm_u32x4_min(wasm_u32x4_min(product, i32_add(product, q)), i32_sub(product, q));
}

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

static inline vec wide32_high(wide32 a) { return i32_unzip_odd(a.low, a.high); }

static inline vec mod32_reduce_wide(wide32 a, vec q_inverse, vec q) {
  const wide32 multiple = wide32_mul(i32_mul(i32_unzip_even(a.low, a.high), q_inverse), q);
  return wide32_high((wide32){i64_sub(a.low, multiple.low), i64_sub(a.high, multiple.high)});
}
