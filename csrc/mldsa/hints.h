// Hints, which let a verifier recover the high bits w1 without t0. Their encoding is omega bytes of
// positions, and then k bytes that say where each polynomial's positions end.
#pragma once

#include "mldsa/parameters.h"

// MakeHint, from the low bits of w - c s2. All ones for a hint, or zero, replace the high bits.
// Returns the number of hints, which is secret.
uint32_t pqs_mldsa_make_hints(const mldsa_parameters *parameters, poly16 *high, const poly32 *low,
                              const poly32 *ct0);

// HintBitPack, of k polynomials with at most omega hints.
void pqs_mldsa_encode_hints(const mldsa_parameters *parameters, uint8_t *out, const poly16 *hints);

// The checks of HintBitUnpack, which leave each set of hints only one encoding.
bool pqs_mldsa_hints_are_canonical(const mldsa_parameters *parameters, const uint8_t *encoded);

// UseHint, on the decomposed polynomial `row`, with an encoding that is canonical.
void pqs_mldsa_use_hints(const mldsa_parameters *parameters, poly16 *high, const poly32 *low,
                         const uint8_t *encoded, size_t row);
