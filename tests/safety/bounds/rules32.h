// The magnitudes of 32-bit products and reductions, from the contracts that all back ends share.
#pragma once

#include "magnitudes.h"
// Only now, so that the rules apply inside it.
#include "backend/modular32.h"

static inline int64_t barrett32_bound(int64_t a, int64_t q) {
  CHECK(llabs(a) <= (1LL << 31) - (1 << 16));
  return 2 * q - 1;
}
RULE(barrett32, 32, barrett32_bound(a.i32[i], q.i32[i]), vec a, vec q)
#define mod32_mul(a, w, q) ((void)(w), barrett32_rule(HERE, a, q))

static inline vec settle32_rule(vec product, vec q) {
  for (size_t i = 0; i < 4; i++) CHECK(llabs(product.i32[i]) < 2LL * q.i32[i]);
  return i32_splat(i32_first(q) - 1);
}
#define mod32_settle settle32_rule

static inline wide32 wide32_mul_add_rule(wide32 sum, vec a, vec b) {
  for (size_t i = 0; i < 4; i++) {
    sum.lanes[i] += llabs(a.i32[i]) * llabs(b.i32[i]);
    CHECK(sum.lanes[i] <= 1LL << 62);
  }
  return sum;
}
#define wide32_mul_add wide32_mul_add_rule
#define wide32_mul(a, b) wide32_mul_add((wide32){{0}}, a, b)

RULE(montgomery32, 32, (a.lanes[i] + ((int64_t)q.i32[i] << 31)) >> 32, wide32 a, vec q)
#define mod32_reduce_wide(a, q_inverse, q) ((void)(q_inverse), montgomery32_rule(HERE, a, q))

static inline void fill32(int32_t *values, size_t count, int32_t bound) {
  for (size_t i = 0; i < count; i++) values[i] = bound;
}
