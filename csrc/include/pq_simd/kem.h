// Key encapsulation. Each function takes a parameter set, such as &pqs_mlkem768 from
// <pq_simd/mlkem.h>. See <pq_simd/common.h> for `workspace`, `cache` and `random`.
#pragma once

#include <pq_simd/common.h>
#include <stdint.h>

PQS_BEGIN_PUBLIC

typedef struct pqs_kem {
  const char *name;
  size_t public_key_bytes;
  size_t private_key_bytes;
  size_t ciphertext_bytes;
  size_t shared_secret_bytes;
  size_t keygen_random_bytes;
  size_t keygen_retry_bytes;
  size_t encapsulate_random_bytes;
  size_t public_cache_bytes;
  size_t private_cache_bytes;
  size_t workspace_bytes;

  // Not for callers.
  size_t scratch_bytes;
  const struct pqs_kem_methods *methods;
  const void *parameters;
  size_t keygen_unused_bytes;  // At the end of the workspace, so they need no wiping.
  const struct pqs_kem *fallback;
} pqs_kem;

// Reads `keygen_random_bytes`. A scheme whose `keygen_retry_bytes` is not zero may return
// PQS_RETRY: drop that many bytes from the front of `random`, append as many fresh ones, and call
// again.
pqs_status pqs_kem_generate(const pqs_kem *kem, uint8_t *public_key, uint8_t *private_key,
                            const uint8_t *random, void *workspace);

// Check a key from outside once, before it is used. A public key gets the checks of its standard. A
// private key gets those too, and its parts must belong together.
pqs_status pqs_kem_check_public_key(const pqs_kem *kem, const uint8_t *public_key, void *workspace);
pqs_status pqs_kem_check_private_key(const pqs_kem *kem, const uint8_t *private_key,
                                     void *workspace);

// The same check, which has to expand the key. For a valid key, this keeps that work in the cache,
// and writes the public key unless that is NULL. NTRU's private keys hold none, so it writes
// nothing.
pqs_status pqs_kem_load_private_key(const pqs_kem *kem, uint8_t *public_key,
                                    const uint8_t *private_key, void *cache, void *workspace);

// Reads `encapsulate_random_bytes`.
void pqs_kem_encapsulate(const pqs_kem *kem, uint8_t *ciphertext, uint8_t *shared_secret,
                         const uint8_t *public_key, void *cache, const uint8_t *random,
                         void *workspace);

// A wrong ciphertext yields an unrelated secret, not an error. Only X-Wing may return other than
// PQS_OK: it gives PQS_LOW_ORDER_POINT, beside the secret that its specification defines, for a
// ciphertext whose X25519 half protects nothing.
pqs_status pqs_kem_decapsulate(const pqs_kem *kem, uint8_t *shared_secret,
                               const uint8_t *ciphertext, const uint8_t *private_key, void *cache,
                               void *workspace);

PQS_END_PUBLIC
