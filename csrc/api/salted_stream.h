// A message in pieces, for a scheme whose hash of it begins with a salt from the signature:
// Falcon's nonce, or SLH-DSA's R. Only JavaScript calls these. They are not public, because signing
// one stream twice would give a Falcon key away.
#pragma once

#include <pq_simd/signature.h>

// The form of a pqs_message whose bytes are such a stream. It takes PQS_MU_STREAM_BYTES.
enum { PQS_SALTED_STREAM = 64 };

// `stream` is zeroed. Sign it with randomness that starts with the salt.
void pqs_salted_begin(const pqs_signature *scheme, void *stream, const uint8_t *salt,
                      const uint8_t *public_key, const uint8_t *context, size_t context_length);
void pqs_salted_update(const pqs_signature *scheme, void *stream, const uint8_t *bytes,
                       size_t length);
