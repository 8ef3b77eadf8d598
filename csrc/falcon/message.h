// From the nonce and the message to the point c that a signature must lie close to.
#pragma once

#include "api/signature_methods.h"
#include "falcon/parameters.h"

// Algorithm 3, HashToPoint. Its time depends on the hash, which a verifier computes too.
void pqs_falcon_hash_to_point(const pqs_signature *scheme, int16_t *c, const uint8_t *nonce,
                              const pqs_message *message);

// The same hash in pieces. See api/salted_stream.h.
void pqs_falcon_begin_hash(const pqs_signature *scheme, void *stream, const uint8_t *nonce,
                           const uint8_t *pk, const pqs_message *message);
void pqs_falcon_absorb(const pqs_signature *scheme, void *stream, const uint8_t *bytes,
                       size_t length);
