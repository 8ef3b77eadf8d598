// See portable/backend/modular16.h.
#pragma once

#include "backend/dot16.h"
#include "shared/barrett16.h"

// A dot product with (q, 0) multiplies the low halves into 32 bits. Subtracting it clears the low
// half of each lane, so the two results merge with a shift and an OR.
static inline vec mod16_reduce_wide(vec even, vec odd, vec q_inverse, vec q) {
  const vec low_q = u32_shift_right(q, 16);
  even = i32_sub(even, dot16(i16_mul(even, q_inverse), low_q));
  odd = i32_sub(odd, dot16(i16_mul(odd, q_inverse), low_q));
  return vec_or(u32_shift_right(even, 16), odd);
}
