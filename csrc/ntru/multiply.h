// Multiplication modulo 2^13 and x^n - 1, which serves every q, and modulo 3 as well.
#pragma once

#include "ntru/karatsuba.h"
#include "ntru/poly.h"

// A multiplier is a polynomial made ready to multiply many others. Both lengths count vectors.
#define NTRU_MULTIPLIER_LENGTH(length) ((size_t)(length) / 2)
#define NTRU_WORK_LENGTH(length) ((length) / 4 + NTRU_KARATSUBA_SCRATCH_LENGTH((length) / 4))

enum { NTRU_PRODUCT_BITS = 13 };

void pqs_ntru_prepare(const ntru_parameters *parameters, vec *multiplier, const ntru_poly *a,
                      vec *work);

// Gives coefficients in [-2^12, 2^12), so a product of ternary polynomials is exact. `out` may be
// `b`.
void pqs_ntru_multiply(const ntru_parameters *parameters, ntru_poly *out, const vec *multiplier,
                       const ntru_poly *b, vec *work);
