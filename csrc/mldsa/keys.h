// Key generation (FIPS 204, algorithm 6), and the check that repeats it for a key from outside. The
// expanded form of a private key is the matrix.
#pragma once

#include "mldsa/message.h"

typedef struct {
  sha3_job jobs[MLDSA_MAX_K * MLDSA_MAX_L + MLDSA_MAX_L + MLDSA_MAX_K];
  uint8_t seeds[MLDSA_SEED_BYTES + MLDSA_HASH_BYTES + MLDSA_SEED_BYTES];  // rho, rho' and K
  mldsa_secret secrets[MLDSA_MAX_L + MLDSA_MAX_K];
  ntt32_element s1[MLDSA_MAX_L], element;
  poly32 poly;
  poly16 t1, t0_fields;
  // What the check expects to find in the key.
  uint8_t t0[MLDSA_POLY_BYTES(MLDSA_D * MLDSA_MAX_K)], tr[MLDSA_HASH_BYTES];
} mldsa_key_scratch;

void pqs_mldsa_generate(const pqs_signature *scheme, uint8_t *public_key, uint8_t *private_key,
                        const uint8_t *random, void *workspace);

pqs_status pqs_mldsa_check_private_key(const pqs_signature *scheme, uint8_t *public_key,
                                       const uint8_t *private_key, expansion expanded,
                                       void *memory);
