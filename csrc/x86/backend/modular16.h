// See portable/backend/modular16.h.
#pragma once

#include "backend/dot16.h"
#include "shared/barrett16.h"

// The low halves of a and of its multiple of q are equal, so only the high halves are subtracted.
static inline vec mod16_reduce_wide(vec even, vec odd, vec q_inverse, vec q) {
  enum { ODD_LANES = 0xAA };
  const vec low = _mm_blend_epi16(even, i32_shift_left(odd, 16), ODD_LANES);
  const vec high = _mm_blend_epi16(u32_shift_right(even, 16), odd, ODD_LANES);
  return i16_sub(high, _mm_mulhi_epi16(i16_mul(low, q_inverse), q));
}
