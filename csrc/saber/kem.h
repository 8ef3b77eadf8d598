// Saber.KEM.
#pragma once

#include "api/kem_methods.h"
#include "hash/sha3.h"
#include "saber/pke.h"

// Rows of l entries: l for A, one for b and, in a private key, one for s.
typedef struct {
  uint8_t key_hash[SABER_SEED_BYTES];
  saber_entry rows[];
} saber_expanded_key;

#define SABER_EXPANDED_BYTES(l, row_count) \
  (sizeof(saber_expanded_key) + sizeof(saber_entry) * (l) * (row_count))

typedef struct {
  saber_pke_scratch pke;
  sha3_batch batch;
  uint8_t matrix[SABER_MAX_L * SABER_MAX_L * SABER_POLY_Q_BYTES];
  uint8_t message[SABER_SEED_BYTES];
  uint8_t seeds[2 * SABER_SEED_BYTES];  // The output of G: the key before hashing, and r.
  uint8_t ciphertext_hash[SABER_SEED_BYTES];
  uint8_t ciphertext[SABER_CIPHERTEXT_BYTES(SABER_MAX_L, 6)];
} saber_scratch;

extern const pqs_kem_methods pqs_saber_methods;
