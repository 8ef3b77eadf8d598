// ML-KEM (FIPS 203, sections 6 and 7) and round-3 Kyber.
#pragma once

#include "api/kem_methods.h"
#include "mlkem/pke.h"

// Rows of k elements: k for the transpose of A, one for t and, in a private key, one for s.
typedef struct {
  uint8_t key_hash[MLKEM_SEED_BYTES];
  ntt16_element rows[];
} mlkem_expanded_key;

#define MLKEM_EXPANDED_BYTES(k, row_count) \
  (sizeof(mlkem_expanded_key) + sizeof(ntt16_element) * (k) * (row_count))

typedef struct {
  mlkem_pke_scratch pke;
  sha3_batch batch;  // Key generation pauses its batch.
  // The matrix, the noise, and at most three hashes.
  sha3_job jobs[MLKEM_MAX_K * MLKEM_MAX_K + 2 * MLKEM_MAX_K + 1 + 3];
  uint8_t message[MLKEM_SEED_BYTES];
  uint8_t seeds[2 * MLKEM_SEED_BYTES];  // The output of G: rho and sigma, or K and r.
  uint8_t ciphertext_hash[MLKEM_SEED_BYTES];
  uint8_t ciphertext[MLKEM_CIPHERTEXT_BYTES(MLKEM_MAX_K, 11, 5)];
} mlkem_scratch;

extern const pqs_kem_methods pqs_mlkem_methods, pqs_kyber_methods;
