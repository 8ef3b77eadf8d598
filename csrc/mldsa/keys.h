// FIPS 204, Algorithm 6, ML-DSA.KeyGen_internal, and a check that repeats it for a key from
// outside.
#pragma once

#include "mldsa/message.h"

typedef struct {
  sha3_job jobs[MLDSA_MAX_K * MLDSA_MAX_L + MLDSA_MAX_L + MLDSA_MAX_K];
  uint8_t seeds[MLDSA_SEED_BYTES + MLDSA_HASH_BYTES + MLDSA_SEED_BYTES];  // rho, rho' and K
  mldsa_secret s[MLDSA_MAX_L + MLDSA_MAX_K];                              // s1, then s2
  ntt32_element s1_hat[MLDSA_MAX_L], as1_hat;
  // One polynomial of each in turn, in the same memory.
  union {
    poly32 s1, as1;
  };
  poly16 t1, t0_fields;
  // What the check expects to find in the key.
  uint8_t t0[MLDSA_POLY_BYTES(MLDSA_D * MLDSA_MAX_K)], tr[MLDSA_HASH_BYTES];
} mldsa_key_scratch;

void pqs_mldsa_keygen_internal(const pqs_signature *scheme, uint8_t *pk, uint8_t *sk,
                               const uint8_t *xi, void *workspace);

// pqs_signature_generate(), which also fills the private key's zeroed cache. Only JavaScript calls
// it.
void pqs_mldsa_generate_cached(const pqs_signature *scheme, uint8_t *pk, uint8_t *sk,
                               const uint8_t *xi, void *cache, void *workspace);

// The standard asks for no such check. It catches damage to any part but K.
pqs_status pqs_mldsa_check_private_key(const pqs_signature *scheme, uint8_t *pk, const uint8_t *sk,
                                       expansion expanded, void *memory);
