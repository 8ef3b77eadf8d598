// The arithmetic of K-PKE (FIPS 203, section 5). The caller has done the hashing, so that all the
// sponges of an operation can run in one batch.
#pragma once

#include "mlkem/sample.h"

typedef struct {
  mlkem_noise_bytes noise[2 * MLKEM_MAX_K + 1];  // The caller's PRF outputs, by nonce.
  ntt16_multiplier vector[MLKEM_MAX_K];
  ntt16_element product, element;
  poly16 sum, addend;
} mlkem_pke_scratch;

// Writes the encoding of s, and leaves s in the scratch memory.
void pqs_mlkem_pke_generate_s(const mlkem_parameters *parameters, uint8_t *s,
                              mlkem_pke_scratch *scratch);

// After that, writes entry i in the encoding of t = As + e. It reads only row i of the matrix.
void pqs_mlkem_pke_generate_t(const mlkem_parameters *parameters, uint8_t *t, size_t i,
                              const ntt16_element *matrix, mlkem_pke_scratch *scratch);

// `rows` is the transpose of A, with t as one more row.
void pqs_mlkem_pke_encrypt(const mlkem_parameters *parameters, uint8_t *ciphertext,
                           const uint8_t message[MLKEM_SEED_BYTES], const ntt16_element *rows,
                           mlkem_pke_scratch *scratch);

void pqs_mlkem_pke_decrypt(const mlkem_parameters *parameters, uint8_t message[MLKEM_SEED_BYTES],
                           const uint8_t *ciphertext, const ntt16_element *s,
                           mlkem_pke_scratch *scratch);
