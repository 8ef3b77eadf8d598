// Splitting coefficients into high and low bits, and measuring them.
#pragma once

#include "mldsa/parameters.h"

// Power2Round of t = product + s2, for a product in [0, q). Takes s2 and gives t0 as they are
// packed: eta - s2, and 2^12 - t0.
void pqs_mldsa_power2round(poly16 *t1, poly16 *t0_fields, const poly32 *product,
                           const int16_t *s2_fields, int32_t eta);

// Decompose, of coefficients in [0, q). Their low bits replace them.
void pqs_mldsa_decompose(const mldsa_parameters *parameters, poly16 *high, poly32 *w);

// Whether all coefficients are below the bound in magnitude. The answer is declassified.
bool pqs_mldsa_is_short(const poly32 *a, int32_t bound);

// Adds b to a, and answers the same for the sum.
bool pqs_mldsa_sum_is_short(poly32 *a, const poly16 *b, int32_t bound);
