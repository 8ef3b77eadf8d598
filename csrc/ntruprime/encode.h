// Polynomials as bytes. Any bytes decode, to coefficients in the usual range.
#pragma once

#include "ntruprime/parameters.h"

// These two take coefficients of at most q / 2 in magnitude, and leave rubbish in their place.
void pqs_ntruprime_encode_full(const ntruprime_ring *ring, uint8_t *out, ntruprime_poly *poly);
// Rounds to multiples of 3 first.
void pqs_ntruprime_encode_rounded(const ntruprime_ring *ring, uint8_t *out, ntruprime_poly *poly);

void pqs_ntruprime_decode_full(const ntruprime_ring *ring, ntruprime_poly *poly, const uint8_t *in);
void pqs_ntruprime_decode_rounded(const ntruprime_ring *ring, ntruprime_poly *poly,
                                  const uint8_t *in);

void pqs_ntruprime_encode_small(size_t p, uint8_t *out, const ntruprime_poly *small);
// A field of 3, which no encoder writes, counts as zero, as it does in PQClean and liboqs.
void pqs_ntruprime_decode_small(size_t p, ntruprime_poly *small, const uint8_t *in);
