// Verifying (FIPS 204, algorithm 8).
#pragma once

#include "mldsa/challenge.h"
#include "mldsa/message.h"

// Each row is l elements of A and then the transform of 2^13 t1, so that one dot product with
// (z, -c) gives w.
typedef struct {
  uint8_t tr[MLDSA_HASH_BYTES];
  ntt32_element rows[];
} mldsa_expanded_public_key;

#define MLDSA_EXPANDED_PUBLIC_BYTES(k, l) \
  (sizeof(mldsa_expanded_public_key) + sizeof(ntt32_element) * (k) * ((l) + 1))

typedef struct {
  mldsa_mu message;
  mldsa_challenge c;
  union {
    // The matrix, tr, mu and the challenge.
    sha3_job jobs[MLDSA_MAX_K * MLDSA_MAX_L + 3];
    ntt32_element response[MLDSA_MAX_L + 1];
  };
  ntt32_element element;
  poly32 poly;
  poly16 small;
  uint8_t w1[MLDSA_MAX_W1_BYTES], commitment[MLDSA_HASH_BYTES];
} mldsa_verify_scratch;

bool pqs_mldsa_verify(const pqs_signature *scheme, const uint8_t *signature,
                      const pqs_message *message, const uint8_t *public_key, expansion expanded,
                      void *memory);
