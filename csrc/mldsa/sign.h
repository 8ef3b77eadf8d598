// Signing (FIPS 204, algorithm 7).
#pragma once

#include "mldsa/message.h"
#include "mldsa/products.h"

typedef struct {
  // The matrix, mu and the mask seed.
  sha3_job jobs[MLDSA_MAX_K * MLDSA_MAX_L + 2];
  mldsa_mu message;
  uint8_t key_and_random[2 * MLDSA_SEED_BYTES], mask_seed[MLDSA_HASH_BYTES];
  mldsa_windows8 secrets[MLDSA_MAX_L + MLDSA_MAX_K];  // s1 and -s2

  // One attempt. The mask y becomes z, the low bits of w those of w - c s2, and its high bits the
  // hints.
  poly32 y[MLDSA_MAX_L], low[MLDSA_MAX_K];
  poly16 high[MLDSA_MAX_K], small;
  uint8_t commitment[MLDSA_HASH_BYTES];
  mldsa_challenge c;
  ntt32_element transforms[MLDSA_MAX_L], element;
  uint8_t w1[MLDSA_MAX_W1_BYTES];
  mldsa_windows16 t0;
  poly32 ct0;
} mldsa_sign_scratch;

void pqs_mldsa_sign(const pqs_signature *scheme, uint8_t *signature, const pqs_message *message,
                    const uint8_t *private_key, expansion expanded, const uint8_t *random,
                    void *memory);
