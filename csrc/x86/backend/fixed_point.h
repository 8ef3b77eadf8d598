// See portable/backend/fixed_point.h.
#pragma once

#include "shared/fixed_point_in_steps.h"

static inline vec i16_mul_high_doubled(vec a, vec b) {
  return vec_or(i16_shift_left(_mm_mulhi_epi16(a, b), 1), u16_shift_right(i16_mul(a, b), 15));
}
