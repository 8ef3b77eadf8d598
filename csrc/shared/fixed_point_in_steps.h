// Most of backend/fixed_point.h, for a target that lacks those instructions.
#pragma once

#include "backend/modular32.h"

// a - b = (a ^ b) - 2 (b & ~a)
static inline vec i16_halving_sub(vec a, vec b) {
  return i16_sub(i16_shift_right(vec_xor(a, b), 1), vec_and_not(b, a));
}

static inline vec i16_shift_right_round(vec a, unsigned count) {
  return i16_mul_round(a, i16_splat((int16_t)(1 << (15 - count))));
}

// Rounding adds the top bit of what is dropped.
static inline vec i32_mul_round(vec a, vec b) {
  const wide32 product = wide32_mul(a, b);
  const vec low = wide32_low_halves(product), top_two = u32_shift_right(low, 30);
  return i32_add(i32_shift_left(wide32_high_halves(product), 1),
                 i32_sub(top_two, u32_shift_right(low, 31)));
}
