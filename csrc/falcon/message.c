#include "falcon/message.h"

#include <string.h>

#include "hash/sha3.h"

void pqs_falcon_absorb(const pqs_signature *scheme, void *stream, const uint8_t *bytes,
                       size_t length) {
  (void)scheme;
  pqs_shake256_absorb(stream, bytes, length);
}

void pqs_falcon_begin_hash(const pqs_signature *scheme, void *stream, const uint8_t *nonce,
                           const uint8_t *pk, const pqs_message *message) {
  (void)scheme, (void)pk;
  pqs_shake256_absorb(stream, nonce, FALCON_NONCE_BYTES);
  pqs_shake256_absorb(stream, message->bytes, message->length);
}

NEVER_INLINE void pqs_falcon_hash_to_point(const pqs_signature *scheme, int16_t *c,
                                           const uint8_t *nonce, const pqs_message *message) {
  const size_t n = ((const falcon_parameters *)scheme->parameters)->n;
  shake256_stream stream = {0};
  if ((int)message->form == PQS_SALTED_STREAM) {
    memcpy(&stream, message->bytes, sizeof stream);
  } else {
    pqs_falcon_begin_hash(scheme, &stream, nonce, NULL, message);
  }
  pqs_shake256_end(&stream);
  for (size_t filled = 0; filled < n;) {
    uint8_t block[SHAKE256_RATE];
    pqs_shake256_squeeze(&stream, block, sizeof block);
    for (size_t i = 0; i < sizeof block && filled < n; i += 2) {
      const uint32_t t = (uint32_t)block[i] << 8 | block[i + 1];
      // For 16 bits, this product gives the exact quotient.
      c[filled] = (int16_t)(t - FALCON_Q * (uint32_t)(t * ((1ULL << 32) / FALCON_Q + 1) >> 32));
      filled += t < 5 * FALCON_Q;
    }
  }
}
