// Inversion modulo Phi. It is irreducible modulo 2 and 3, so only zero has no inverse.
#pragma once

#include "ntru/multiply.h"

typedef struct {
  ntru_poly inverse, error, term;
  vec multiplier[];
} ntru_inversion_scratch;

// For a ternary polynomial whose coefficient n - 1 is zero.
void pqs_ntru_invert3(const ntru_parameters *parameters, ntru_poly *out, const ntru_poly *a);

// Modulo 8, and modulo 2^13. The result lies in `scratch`, and is not reduced modulo Phi.
const ntru_poly *pqs_ntru_invert_mod8(const ntru_parameters *parameters, const ntru_poly *a,
                                      ntru_inversion_scratch *scratch, vec *work);
const ntru_poly *pqs_ntru_invert(const ntru_parameters *parameters, const ntru_poly *a,
                                 ntru_inversion_scratch *scratch, vec *work);
