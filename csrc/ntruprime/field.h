// Arithmetic modulo q and modulo 3 on 16-bit lanes.
#pragma once

#include "arith/modulus16.h"
#include "backend/sums16.h"

// Every q is 1 mod 6, and below 2^13.
typedef struct {
  modulus16 modulus;
  factor16 omega;               // a primitive cube root of unity
  factor16 word;                // 2^16
  int16_t reciprocal_fraction;  // what `reciprocal` lacks of 2^15 / q, in units of 2^-15
} prime_field;

// A modulus, held in registers.
typedef struct {
  vec q, q_inverse, reciprocal;
} field_lanes;

static inline field_lanes load_field(const prime_field *field) {
  const modulus16 *modulus = &field->modulus;
  return (field_lanes){vec_load(modulus->q), vec_load(modulus->q_inverse),
                       vec_load(modulus->reciprocal)};
}

// At most q / 2 + |a| / 10 in magnitude, for each of the six primes.
static inline vec field_reduce(vec a, field_lanes field) {
  return mod16_reduce(a, field.reciprocal, field.q);
}

// The sums divided by 2^16.
static inline vec reduce_sums(sums16 sums, field_lanes field) {
  return sums16_reduce(sums, field.q_inverse, field.q);
}

// `twist` is a factor and its Barrett quotient.
static inline vec mul_twist(vec a, const int16_t twist[2], vec q) {
  return mod16_mul(a, i16_splat(twist[0]), i16_splat(twist[1]), q);
}

// The representative nearest to zero.
static inline vec field_freeze(vec a, field_lanes field) {
  const vec half = u16_shift_right(field.q, 1), reduced = field_reduce(a, field);
  const vec above = i16_greater(reduced, half);
  const vec below = i16_greater(i16_sub(vec_zero(), half), reduced);
  return i16_add(i16_sub(reduced, vec_and(above, field.q)), vec_and(below, field.q));
}

// round(a / 3), for |a| < 2^14.
static inline vec nearest_third(vec a) { return i16_mul_round(a, i16_splat(10923)); }

static inline vec triple(vec a) { return i16_add(a, i16_add(a, a)); }

// -1, 0 or 1, for |a| < 2^14.
static inline vec freeze_mod3(vec a) { return i16_sub(a, triple(nearest_third(a))); }
