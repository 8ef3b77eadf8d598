// Inner products in Z_q[x] / (x^256 + 1), q = 2^13, by Toom-4 over Karatsuba. Lanes wrap at a
// multiple of q, so there are no bounds to keep: any coefficients will do.
#pragma once

#include "saber/karatsuba.h"

// A polynomial at the seven points of Toom-4, which fill seven lanes.
typedef karatsuba_operand saber_operand;

typedef struct {
  karatsuba_scratch karatsuba;
  vec product[KARATSUBA_N];
} saber_dot_scratch;

// The factor that is used once, and the one that every row of a matrix reuses.
void pqs_saber_prepare_public(saber_operand *out, const saber_poly *in);
void pqs_saber_prepare_secret(saber_operand *out, const saber_poly *in);

// The sum of publics[i] * secrets[i]. Each coefficient is in the top 13 bits of its lane.
void pqs_saber_dot(saber_poly *out, const saber_operand *publics, const saber_operand *secrets,
                   size_t l, saber_dot_scratch *scratch);
