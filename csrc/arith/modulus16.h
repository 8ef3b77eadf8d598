// Moduli and known factors for 16-bit lanes: as constants in memory, and as loaded in vectors.
#pragma once

#include <stdalign.h>

#include "backend/modular16.h"

// scripts/tables/lanes16.ts generates both records. Whole vectors are stored because engines load a
// vector faster than they build one.
typedef struct {
  alignas(16) int16_t q[8];
  int16_t q_inverse[8];   // 1 / q mod 2^16
  int16_t reciprocal[8];  // round(2^15 / q)
} modulus16;

typedef struct {
  alignas(16) int16_t value[8];  // w, with |w| <= q / 2
  int16_t quotient[8];           // round(w * 2^15 / q)
} factor16;

// a * w mod q, at most q * (1/2 + |a| / 2^16) in magnitude.
static inline vec mul_factor16(vec a, const factor16 *w, vec q) {
  return mod16_mul(a, vec_load(w->value), vec_load(w->quotient), q);
}

// From (-q, q) into [0, q).
static inline vec add_q_if_negative16(vec a, vec q) {
  return i16_add(a, vec_and(i16_shift_right(a, 15), q));
}

// The representative in [0, q), for any a above -2^15.
static inline vec canonical16(vec a, vec reciprocal, vec q) {
  return add_q_if_negative16(mod16_reduce(a, reciprocal, q), q);
}
