// The message representative mu = H(tr || M', 64), where M' is the message behind its form and
// context (FIPS 204, Algorithms 2 to 5).
#pragma once

#include "api/message_prefix.h"
#include "api/signature_methods.h"
#include "mldsa/sample.h"

typedef struct {
  uint8_t mu[MLDSA_HASH_BYTES];
  // tr, and then the part of M' that comes before the message.
  uint8_t prefix[MLDSA_HASH_BYTES + MAX_PREFIX_BYTES];
} mldsa_mu;

// Queues the job that computes mu, and returns it. If mu is given, copies it and returns NULL.
// The job `after`, or else the caller, must put tr in the prefix.
const sha3_job *pqs_mldsa_queue_mu(sha3_queue *queue, const mldsa_parameters *parameters,
                                   mldsa_mu *out, const pqs_message *message,
                                   const sha3_job *after);

// tr = H(pk, 64)
static inline sha3_job hash_public_key(const pqs_signature *scheme, uint8_t *out,
                                       const uint8_t *public_key) {
  const mldsa_parameters *parameters = scheme->parameters;
  return hash_h(out, parameters->tr_bytes, (byte_span){public_key, scheme->public_key_bytes},
                (byte_span){0}, NULL);
}

// c~ = H(mu || w1Encode(w1), lambda / 4)
static inline sha3_job hash_commitment(const mldsa_parameters *parameters, uint8_t *c_tilde,
                                       const mldsa_mu *message, const uint8_t *w1_encoded) {
  const size_t w1_bytes = parameters->k * MLDSA_POLY_BYTES(parameters->w1_bits);
  return hash_h(c_tilde, parameters->c_tilde_bytes, (byte_span){message->mu, MLDSA_HASH_BYTES},
                (byte_span){w1_encoded, w1_bytes}, NULL);
}

void pqs_mldsa_begin_mu(const pqs_signature *scheme, shake256_stream *stream,
                        const uint8_t *public_key, const pqs_message *message);
