// Expanding and checking a private key.
#pragma once

#include "api/signature_methods.h"
#include "falcon/tree.h"

typedef struct {
  falcon_basis basis;
  falcon_poly h;
  complex64 room[TREE_START * FALCON_MAX_SLOTS];
} falcon_key_scratch;

// The transform of h = g / f. Returns other than zero if f has no inverse modulo q.
uint32_t pqs_falcon_public_transform(size_t n, int16_t *h_hat, const falcon_basis *basis,
                                     int16_t *room);

// Steps 9 and 10 of Algorithm 5, NTRUGen, on the transforms of f and g. Returns other than zero if
// the Gram-Schmidt norm of their basis is above 1.17 sqrt(q).
uint32_t pqs_falcon_is_too_long(const complex64 *f_hat, const complex64 *g_hat, size_t slots);

// Writes the four transforms of falcon/tree.h. Returns other than zero unless fG - gF = q.
uint32_t pqs_falcon_transform_basis(complex64 *expanded, const falcon_basis *basis, size_t slots);

// Finds G, and builds the expanded key of a key that is known to be valid.
void pqs_falcon_expand(const falcon_parameters *parameters, complex64 *expanded, const uint8_t *sk,
                       falcon_key_scratch *scratch);

// Accepts only a key that meets every condition of key generation. The sampler is right for no
// other.
pqs_status pqs_falcon_check_private_key(const pqs_signature *scheme, uint8_t *pk, const uint8_t *sk,
                                        expansion expanded, void *memory);
