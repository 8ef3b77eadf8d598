// Signatures. Each function takes a parameter set, such as &pqs_mldsa65 from <pq_simd/mldsa.h>. See
// <pq_simd/common.h> for `workspace`, `cache` and `random`.
#pragma once

#include <pq_simd/common.h>
#include <stdint.h>

PQS_BEGIN_PUBLIC

typedef struct pqs_signature {
  const char *name;
  size_t public_key_bytes;
  size_t private_key_bytes;
  size_t signature_bytes;
  // Less than that if signatures vary in length. They are then padded with zeros here, and sent
  // without: one that is longer than this never ends in a zero of its own.
  size_t min_signature_bytes;
  size_t keygen_random_bytes;
  size_t sign_random_bytes;
  size_t max_context_bytes;
  // A shorter digest would be weaker than the scheme. SIZE_MAX if it signs no digests.
  size_t min_digest_bytes;
  size_t public_cache_bytes;
  size_t private_cache_bytes;
  size_t workspace_bytes;

  // Not for callers.
  size_t scratch_bytes, verify_scratch_bytes;
  const struct pqs_signature_methods *methods;
  const void *parameters;
  const struct pqs_signature *fallback;
} pqs_signature;

// Mu is the hash of the public key, the context and the message. In a scheme that has it,
// it is all that gets signed. The others return PQS_INVALID_MESSAGE for it.
enum { PQS_MU_BYTES = 64 };

// What the bytes of a pqs_message are. A digest's value is the last arc of its hash's OID.
typedef enum pqs_message_form {
  PQS_WHOLE_MESSAGE,
  PQS_DIGEST_SHA256,
  PQS_DIGEST_SHA384,
  PQS_DIGEST_SHA512,
  PQS_DIGEST_SHA224,
  PQS_DIGEST_SHA512_224,
  PQS_DIGEST_SHA512_256,
  PQS_DIGEST_SHA3_224,
  PQS_DIGEST_SHA3_256,
  PQS_DIGEST_SHA3_384,
  PQS_DIGEST_SHA3_512,
  PQS_DIGEST_SHAKE128,   // 32 bytes
  PQS_DIGEST_SHAKE256,   // 64 bytes
  PQS_MU,                // It covers the context, so give none.
  PQS_PREFIXED_MESSAGE,  // M' of FIPS 204 and FIPS 205, which holds the context too.
} pqs_message_form;

// Fields that are left out mean a whole message with an empty context. A function returns
// PQS_INVALID_MESSAGE, and does nothing else, if a length does not suit the form or the scheme.
typedef struct pqs_message {
  const uint8_t *bytes;
  size_t length;
  const uint8_t *context;
  size_t context_length;
  pqs_message_form form;
} pqs_message;

// Reads `keygen_random_bytes`, which are the key's seed.
void pqs_signature_generate(const pqs_signature *scheme, uint8_t *public_key, uint8_t *private_key,
                            const uint8_t *random, void *workspace);

// Only Falcon has bytes that are no public key. Verifying refuses those too, but cannot say why.
pqs_status pqs_signature_check_public_key(const pqs_signature *scheme, const uint8_t *public_key,
                                          void *workspace);

// Check a private key from outside once, before it is used. This recomputes its public key, which
// is valid only with PQS_OK, and fills the cache.
pqs_status pqs_signature_check_private_key(const pqs_signature *scheme, uint8_t *public_key,
                                           const uint8_t *private_key, void *cache,
                                           void *workspace);

// Reads `sign_random_bytes`. If `random` is NULL, the signature is deterministic, except that
// Falcon returns PQS_NEEDS_RANDOM.
pqs_status pqs_signature_sign(const pqs_signature *scheme, uint8_t *signature,
                              const pqs_message *message, const uint8_t *private_key, void *cache,
                              const uint8_t *random, void *workspace);

// Reads `signature_bytes`. Only PQS_OK means that the signature is valid.
pqs_status pqs_signature_verify(const pqs_signature *scheme, const uint8_t *signature,
                                const pqs_message *message, const uint8_t *public_key, void *cache,
                                void *workspace);

// Computes mu from a whole message that comes in pieces. Sign or verify it in the form PQS_MU.
enum { PQS_MU_STREAM_BYTES = 808 };
typedef struct pqs_mu_stream {
  uint64_t opaque[PQS_MU_STREAM_BYTES / 8];
} pqs_mu_stream;

pqs_status pqs_mu_begin(const pqs_signature *scheme, pqs_mu_stream *stream,
                        const uint8_t *public_key, const uint8_t *context, size_t context_length);
void pqs_mu_update(pqs_mu_stream *stream, const uint8_t *bytes, size_t length);
// Wipes the stream.
void pqs_mu_finish(pqs_mu_stream *stream, uint8_t mu[PQS_MU_BYTES]);

PQS_END_PUBLIC
