// Mu: the hash of tr, the message's form and context, and the message.
#pragma once

#include "api/signature_methods.h"
#include "mldsa/sample.h"

enum { MLDSA_OID_BYTES = 11 };

typedef struct {
  uint8_t mu[MLDSA_HASH_BYTES];
  // It starts with tr. Up to seven bytes of the message end it, to fill a word.
  uint8_t prefix[MLDSA_HASH_BYTES + 2 + MLDSA_MAX_CONTEXT_BYTES + MLDSA_OID_BYTES + 7];
} mldsa_mu;

// Writes the job that computes mu, and returns it. If mu is given, copies it and returns NULL.
// The job `after`, or else the caller, must put tr in the prefix.
const sha3_job *pqs_mldsa_queue_mu(sha3_job *job, const mldsa_parameters *parameters, mldsa_mu *out,
                                   const pqs_message *message, const sha3_job *after);

// tr
static inline sha3_job mldsa_hash_public_key(const pqs_signature *scheme, uint8_t *out,
                                             const uint8_t *public_key) {
  const mldsa_parameters *parameters = scheme->parameters;
  return mldsa_hash(out, parameters->tr_bytes, (byte_span){public_key, scheme->public_key_bytes},
                    (byte_span){0}, NULL);
}

void pqs_mldsa_begin_mu(const pqs_signature *scheme, shake256_stream *stream,
                        const uint8_t *public_key, const pqs_message *message);
