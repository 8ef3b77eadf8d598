// Arithmetic in 16-bit lanes, modulo an odd q < 2^15 that fills every lane of `q`.
#pragma once

#include "backend/lanes.h"

// Barrett multiplication by a known w, with quotient = round(w * 2^15 / q) and |w| <= q / 2.
// The result is congruent to a * w, and at most q * (1/2 + |a| / 2^16) in magnitude.
LANEWISE(mod16_mul, (vec a, vec w, vec quotient, vec q), 16,
         a.i16[i] * w.i16[i] - ((a.i16[i] * quotient.i16[i] + (1 << 14)) >> 15) * q.i16[i])

// The same for w = 1, where the quotient is round(2^15 / q).
static inline vec mod16_reduce(vec a, vec reciprocal, vec q) {
  return mod16_mul(a, i16_splat(1), reciprocal, q);
}

static inline int32_t montgomery16(int32_t a, uint16_t q_inverse, int16_t q) {
  const int16_t multiple = (int16_t)((uint32_t)a * q_inverse);
  return (a - multiple * q) >> 16;
}

// Montgomery reduction of the 32-bit lanes of `even` and `odd` into the even and odd 16-bit lanes,
// with q_inverse = 1 / q mod 2^16. For |a| < 2^31 - 2^15 * q, the result is congruent to a / 2^16,
// and at most |a| / 2^16 + q / 2 in magnitude.
LANEWISE(mod16_reduce_wide, (vec even, vec odd, vec q_inverse, vec q), 16,
         montgomery16((i % 2 ? odd : even).i32[i / 2], q_inverse.u16[i], q.i16[i]))
