// Keys and signatures as bytes (section 3.11). Bits go from the most significant down.
#pragma once

#include <stdbool.h>

#include "falcon/parameters.h"

// The first byte of each is one of these plus log n.
enum { PUBLIC_KEY_HEADER = 0x00, SIGNATURE_HEADER = 0x30, PRIVATE_KEY_HEADER = 0x50 };

// `h` is in [-q / 2, q / 2].
void pqs_falcon_encode_public_key(const falcon_parameters *parameters, uint8_t *pk,
                                  const int16_t *h);
// Returns whether the header is right and every coefficient is below q.
bool pqs_falcon_decode_public_key(const falcon_parameters *parameters, int16_t *h,
                                  const uint8_t *pk);

// G is not stored.
void pqs_falcon_encode_private_key(const falcon_parameters *parameters, uint8_t *sk,
                                   const falcon_basis *basis);
// Skips the header. Returns other than zero if a coefficient is the most negative of its width.
uint32_t pqs_falcon_decode_private_key(const falcon_parameters *parameters, falcon_basis *basis,
                                       const uint8_t *sk);

// Other than zero if a magnitude takes more than `bits` - 1 bits.
uint32_t pqs_falcon_overflows(const int16_t *a, size_t n, unsigned bits);

// Whether s can be compressed into `length` bytes: 1 or 0, without a branch.
uint32_t pqs_falcon_fits(const int16_t *s, size_t n, size_t length);

// Algorithm 17, Compress, of a public s that fits. It is padded with zeros.
void pqs_falcon_compress(uint8_t *out, size_t length, const int16_t *s, size_t n);

// Algorithm 18, Decompress. Returns false for all that the function above cannot have written.
bool pqs_falcon_decompress(int16_t *s, const uint8_t *in, size_t length, size_t n);
