#include "slhdsa/message.h"

#include <assert.h>

#include "api/message_prefix.h"
#include "slhdsa/hasher.h"

typedef union {
  shake256_stream shake;
  sha2_stream sha2;
} any_stream;

static_assert(sizeof(any_stream) == PQS_MU_STREAM_BYTES, "JavaScript keeps one between calls");

NEVER_INLINE void pqs_slhdsa_absorb(const pqs_signature *scheme, void *stream, const uint8_t *bytes,
                                    size_t length) {
  const slhdsa_parameters *parameters = scheme->parameters;
  if (parameters->is_sha2) {
    sha2_of(parameters)->absorb(stream, bytes, length);
  } else {
    pqs_shake256_absorb(stream, bytes, length);
  }
}

NEVER_INLINE static void absorb_message(const pqs_signature *scheme, any_stream *stream,
                                        const pqs_message *message) {
  uint8_t prefix[MAX_PREFIX_BYTES];
  pqs_slhdsa_absorb(scheme, stream, prefix,
                    (size_t)(write_message_prefix(prefix, message) - prefix));
  pqs_slhdsa_absorb(scheme, stream, message->bytes, message->length);
}

// Begins the inner or the outer hash of HMAC (FIPS 198-1).
static void begin_hmac(const slhdsa_parameters *parameters, sha2_stream *stream, const uint8_t *key,
                       uint8_t pad) {
  const sha2_functions *sha2 = sha2_of(parameters);
  uint8_t block[128];
  for (size_t i = 0; i < sizeof block; i++) block[i] = (i < parameters->n ? key[i] : 0) ^ pad;
  stream->total = 0;
  sha2->absorb(stream, block, 2 * sha2->digest_bytes);
}

NEVER_INLINE void pqs_slhdsa_prf_msg(const pqs_signature *scheme, uint8_t *r, const uint8_t *sk_prf,
                                     const uint8_t *opt_rand, const pqs_message *message) {
  const slhdsa_parameters *parameters = scheme->parameters;
  const size_t n = parameters->n;
  any_stream stream = {0};
  if (parameters->is_sha2) {
    begin_hmac(parameters, &stream.sha2, sk_prf, 0x36);
  } else {
    pqs_slhdsa_absorb(scheme, &stream, sk_prf, n);
  }
  pqs_slhdsa_absorb(scheme, &stream, opt_rand, n);
  absorb_message(scheme, &stream, message);
  if (!parameters->is_sha2) {
    pqs_shake256_finish(&stream.shake, r, n);
    return;
  }
  const sha2_functions *sha2 = sha2_of(parameters);
  uint8_t digest[64];
  sha2->finish(&stream.sha2, digest);
  begin_hmac(parameters, &stream.sha2, sk_prf, 0x5C);
  sha2->absorb(&stream.sha2, digest, sha2->digest_bytes);
  sha2->finish(&stream.sha2, digest);
  copy_nodes(r, digest, n);
}

void pqs_slhdsa_begin_h_msg(const pqs_signature *scheme, void *stream, const uint8_t *r,
                            const uint8_t *pk, const pqs_message *message) {
  const size_t n = scheme->public_key_bytes / 2;
  pqs_slhdsa_absorb(scheme, stream, r, n);
  pqs_slhdsa_absorb(scheme, stream, pk, 2 * n);
  absorb_message(scheme, stream, message);
}

NEVER_INLINE void pqs_slhdsa_h_msg(const pqs_signature *scheme, uint8_t digest[64],
                                   const uint8_t *r, const uint8_t *pk,
                                   const pqs_message *message) {
  const slhdsa_parameters *parameters = scheme->parameters;
  any_stream stream = {0};
  if ((int)message->form == PQS_SALTED_STREAM) {
    memcpy(&stream, message->bytes, sizeof stream);
  } else {
    pqs_slhdsa_begin_h_msg(scheme, &stream, r, pk, message);
  }
  if (!parameters->is_sha2) {
    pqs_shake256_finish(&stream.shake, digest, 64);
    return;
  }
  // MGF1(R || PK.seed || that hash), whose counter is four big-endian bytes.
  const sha2_functions *sha2 = sha2_of(parameters);
  uint8_t inner[64 + 4] = {0};
  sha2->finish(&stream.sha2, inner);
  for (size_t done = 0; done < 64; done += sha2->digest_bytes, inner[sha2->digest_bytes + 3]++) {
    stream.sha2.total = 0;
    sha2->absorb(&stream.sha2, r, parameters->n);
    sha2->absorb(&stream.sha2, pk, parameters->n);
    sha2->absorb(&stream.sha2, inner, sha2->digest_bytes + 4);
    sha2->finish(&stream.sha2, digest + done);
  }
}
