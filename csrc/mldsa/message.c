#include "mldsa/message.h"

#include <string.h>

// Writes the start of M' after tr (Algorithms 2 to 5), and returns the length of both.
static size_t write_prefix(const mldsa_parameters *parameters, uint8_t *prefix,
                           const pqs_message *message) {
  if (parameters->is_dilithium) return parameters->tr_bytes;
  return (size_t)(write_message_prefix(prefix + parameters->tr_bytes, message) - prefix);
}

const sha3_job *pqs_mldsa_queue_mu(sha3_queue *queue, const mldsa_parameters *parameters,
                                   mldsa_mu *out, const pqs_message *message,
                                   const sha3_job *after) {
  if (message->form == PQS_MU) {
    memcpy(out->mu, message->bytes, sizeof out->mu);
    return NULL;
  }
  const byte_span prefix = {out->prefix, write_prefix(parameters, out->prefix, message)};
  return enqueue(queue, hash_h(out->mu, sizeof out->mu, prefix,
                               (byte_span){message->bytes, message->length}, after));
}

void pqs_mldsa_begin_mu(const pqs_signature *scheme, shake256_stream *stream,
                        const uint8_t *public_key, const pqs_message *message) {
  mldsa_mu start;
  sha3_alone(hash_public_key(scheme, start.prefix, public_key));
  pqs_shake256_absorb(stream, start.prefix,
                      write_prefix(scheme->parameters, start.prefix, message));
}
