// See portable/backend/modular16.h.
#pragma once

#include "backend/lanes.h"

static inline vec mod16_reduce(vec a, vec reciprocal, vec q) {
  return vmlsq_s16(a, vqrdmulhq_s16(a, reciprocal), q);
}

static inline vec mod16_mul(vec a, vec w, vec quotient, vec q) {
  return vmlsq_s16(i16_mul(a, w), vqrdmulhq_s16(a, quotient), q);
}

static inline vec mod16_reduce_wide(vec even, vec odd, vec q_inverse, vec q) {
  const vec multiples = i16_mul(vuzp1q_s16(even, odd), q_inverse);
  even = (vec)vmlsl_s16((int32x4_t)even, vget_low_s16(multiples), vget_low_s16(q));
  odd = (vec)vmlsl_high_s16((int32x4_t)odd, multiples, q);
  return vtrn2q_s16(even, odd);
}
