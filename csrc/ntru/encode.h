// The encodings, each of the first n - 1 coefficients.
#pragma once

#include "ntru/poly.h"

// Five coefficients to a byte, as the digits 0, 1 and 2 = -1. NTRU_TERNARY_BYTES in all.
void pqs_ntru_encode3(const ntru_parameters *parameters, uint8_t *out, const ntru_poly *a);
// A byte from 243 up is read modulo 243.
void pqs_ntru_decode3(const ntru_parameters *parameters, ntru_poly *out, const uint8_t *in);

// log q bits each, NTRU_POLY_BYTES in all. Leaves `a` reduced, and without coefficient n - 1.
void pqs_ntru_encode(const ntru_parameters *parameters, uint8_t *out, ntru_poly *a);
// Coefficient n - 1 becomes zero. Returns the unused bits of the last byte.
uint32_t pqs_ntru_decode(const ntru_parameters *parameters, ntru_poly *out, const uint8_t *in);
// The same for a public key or a ciphertext, whose last coefficient makes the sum of all zero.
uint32_t pqs_ntru_decode_sum_zero(const ntru_parameters *parameters, ntru_poly *out,
                                  const uint8_t *in);
