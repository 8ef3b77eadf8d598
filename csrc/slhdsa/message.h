// The two hashes that read the message (FIPS 205, section 11).
#pragma once

#include "api/signature_methods.h"
#include "slhdsa/parameters.h"

// R = PRF_msg(SK.prf, opt_rand, M').
void pqs_slhdsa_prf_msg(const pqs_signature *scheme, uint8_t *r, const uint8_t *sk_prf,
                        const uint8_t *opt_rand, const pqs_message *message);

// Writes 64 bytes, of which the first m are H_msg(R, PK.seed, PK.root, M').
void pqs_slhdsa_h_msg(const pqs_signature *scheme, uint8_t digest[64], const uint8_t *r,
                      const uint8_t *pk, const pqs_message *message);

// H_msg in pieces, for a verifier. See api/salted_stream.h.
void pqs_slhdsa_begin_h_msg(const pqs_signature *scheme, void *stream, const uint8_t *r,
                            const uint8_t *pk, const pqs_message *message);
void pqs_slhdsa_absorb(const pqs_signature *scheme, void *stream, const uint8_t *bytes,
                       size_t length);
