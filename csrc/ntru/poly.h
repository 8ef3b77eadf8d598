// Polynomials modulo x^n - 1 = (x - 1) Phi, and what is done to them one coefficient at a time.
#pragma once

#include <stdalign.h>

#include "arith/vectors.h"
#include "backend/modular16.h"
#include "ntru/parameters.h"

enum { NTRU_PADDING = 32 };

// Coefficients from n up to `length` are zero. Those modulo q wrap around and may have any 16-bit
// value. A ternary polynomial has -1, 0 and 1.
typedef struct {
  alignas(16) int16_t coefficients[NTRU_MAX_N + NTRU_PADDING];
} ntru_poly;

// Zeroes the coefficients from `first`, which is n - 1 or n, to the end.
static inline void clear_from(ntru_poly *a, size_t first) {
  UNROLLED (size_t i = 0; i < NTRU_PADDING; i += 8)
    vec_store(a->coefficients + first + i, vec_zero());
}

typedef struct {
  vec reciprocal, three;
} modulus3;

static inline modulus3 keep_modulus3(void) {
  return (modulus3){vec_keep(i16_splat((1 << 15) / 3 + 1)), vec_keep(i16_splat(3))};
}

// In {-1, 0, 1}, for |a| < 2^14.
static inline vec mod3(vec a, modulus3 modulus) {
  return mod16_reduce(a, modulus.reciprocal, modulus.three);
}

// The low `bits` bits of each lane, as a signed number.
static inline vec centre(vec a, unsigned bits) {
  return i16_shift_right(i16_shift_left(a, 16 - bits), 16 - bits);
}

// a(1), in every lane.
vec pqs_ntru_sum(const ntru_parameters *parameters, const ntru_poly *a);

// out = a + factor * b.
void pqs_ntru_add(const ntru_parameters *parameters, ntru_poly *out, const ntru_poly *a,
                  int16_t factor, const ntru_poly *b);

// Reduces modulo Phi, which leaves coefficient n - 1 zero.
void pqs_ntru_reduce_phi(const ntru_parameters *parameters, ntru_poly *a);

// Reads each coefficient's low `bits` bits, at most 13, as a signed number, and reduces modulo 3
// and Phi.
void pqs_ntru_reduce3(const ntru_parameters *parameters, ntru_poly *a, unsigned bits);

// Multiplies by x - 1. Coefficient n - 1 must be zero.
void pqs_ntru_times_x_minus_1(const ntru_parameters *parameters, ntru_poly *a);

// The specification's Lift of a ternary message. For HPS it is the identity. For HRSS it is the
// multiple of x - 1 by a ternary polynomial that is congruent to the message modulo 3 and Phi.
void pqs_ntru_lift(const ntru_parameters *parameters, ntru_poly *m);
