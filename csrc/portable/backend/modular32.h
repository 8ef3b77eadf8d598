// Arithmetic in 32-bit lanes, modulo an odd q < 2^30 that fills every lane of `q`. Neon rounds a
// quotient in its own way, so its products agree with these modulo q but not bit for bit.
#pragma once

#include "backend/lanes.h"
#include "shared/factor32.h"

// Barrett multiplication. For |a| <= 2^31 - 2^16, the result is congruent to a * w, and lies in
// (-q, 2q).
LANEWISE(mod32_mul, (vec a, const factor32 *w, vec q), 32,
         (int64_t)a.i32[i] * w->value[i] - (((int64_t)a.i32[i] * w->quotient[i]) >> 32) * q.i32[i])

// The representative in [0, q) of a result of mod32_mul().
static inline vec mod32_settle(vec product, vec q) {
  const vec lowered = i32_sub(product, vec_and_not(q, i32_shift_right(product, 31)));
  return i32_add(lowered, vec_and(q, i32_shift_right(lowered, 31)));
}

// Sums of products, in 64 bits for each lane.
typedef struct {
  int64_t lanes[4];
} wide32;

static inline wide32 wide32_mul_add(wide32 sum, vec a, vec b) {
  for (size_t i = 0; i < 4; i++) sum.lanes[i] += (int64_t)a.i32[i] * b.i32[i];
  return sum;
}
static inline wide32 wide32_mul(vec a, vec b) { return wide32_mul_add((wide32){{0}}, a, b); }

// Montgomery reduction, with q_inverse = 1 / q mod 2^32. For |a| <= 2^62, the result is congruent
// to a / 2^32, and at most |a| / 2^32 + q / 2 in magnitude.
LANEWISE(mod32_reduce_wide, (wide32 a, vec q_inverse, vec q), 32,
         (a.lanes[i] - (int64_t)(int32_t)((uint32_t)a.lanes[i] * q_inverse.u32[i]) * q.i32[i]) >>
             32)
