// The magnitudes of 16-bit products and reductions, from their definitions in the portable back
// end.
#pragma once

#include "magnitudes.h"
// Only now, so that the rules apply inside them.
#include "backend/dot16.h"
#include "backend/modular16.h"

RULE(dot16, 32,
     llabs(a.i16[2 * i]) * llabs(b.i16[2 * i]) + llabs(a.i16[2 * i + 1]) * llabs(b.i16[2 * i + 1]),
     vec a, vec b)
#define dot16(...) dot16_rule(HERE, __VA_ARGS__)
#define dot16_add(sum, a, b) i32_add(sum, dot16(a, b))

// a w - q round(a w' / 2^15) is within q / 2 of a (w - q w' / 2^15), for any known w and w'.
static inline int64_t barrett16_bound(int64_t a, int64_t w, int64_t quotient, int64_t q) {
  return (llabs(a * (w * 32768 - quotient * q)) + q * 16384) >> 15;
}
RULE(barrett16, 16, barrett16_bound(a.i16[i], w.i16[i], quotient.i16[i], q.i16[i]), vec a, vec w,
     vec quotient, vec q)
#define mod16_mul(...) barrett16_rule(HERE, __VA_ARGS__)

// The exact maximum, because NTRU Prime's largest moduli leave no room for a looser one.
static inline int64_t reduction16_bound(int64_t a, int64_t reciprocal, int64_t q) {
  static int64_t table_q, table_reciprocal, largest[(1 << 15) + 1];
  for (int64_t x = 1; (q != table_q || reciprocal != table_reciprocal) && x <= 1 << 15; x++) {
    largest[x] = largest[x - 1];
    for (int64_t value = -x; value <= x; value += 2 * x) {
      const int64_t reduced = llabs(value - q * ((value * reciprocal + (1 << 14)) >> 15));
      if (reduced > largest[x]) largest[x] = reduced;
    }
  }
  table_q = q, table_reciprocal = reciprocal;
  return largest[llabs(a)];
}
RULE(reduction16, 16, reduction16_bound(a.i16[i], reciprocal.i16[i], q.i16[i]), vec a,
     vec reciprocal, vec q)
#define mod16_reduce(a, reciprocal, q) \
  (is_dropped(HERE) ? (a) : reduction16_rule(HERE, a, reciprocal, q))

static inline int64_t montgomery16_bound(int64_t a, int64_t q) {
  CHECK(llabs(a) < (1LL << 31) - q * 32768);
  return (llabs(a) + q * 32768) >> 16;
}
RULE(montgomery16, 16, montgomery16_bound((i % 2 ? odd : even).i32[i / 2], q.i16[i]), vec even,
     vec odd, vec q)
#define mod16_reduce_wide(even, odd, q_inverse, q) \
  ((void)(q_inverse), montgomery16_rule(HERE, even, odd, q))

#include "arith/modulus16.h"

// One conditional addition finishes the job only if the reduction ends below q.
static inline vec canonical16_rule(vec a, vec reciprocal, vec q) {
  const vec reduced = reduction16_rule(HERE, a, reciprocal, q);
  for (size_t i = 0; i < 8; i++) CHECK(reduced.i16[i] < q.i16[i]);
  return i16_splat((int16_t)(i16_first(q) - 1));
}
#define canonical16 canonical16_rule

static inline void fill16(int16_t *values, size_t count, int32_t bound) {
  for (size_t i = 0; i < count; i++) values[i] = (int16_t)bound;
}
