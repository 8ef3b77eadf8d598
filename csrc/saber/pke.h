// The arithmetic of Saber.PKE. The caller has done the hashing, so that all the sponges of an
// operation can run in one batch.
#pragma once

#include "saber/multiply.h"

typedef struct {
  uint8_t noise[SABER_N / 8 * 24];  // The caller's SHAKE output for the secret: l * mu <= 24.
  saber_poly poly, addend;
  saber_multiplier vector[SABER_MAX_L];
  union {
    saber_multiply_scratch multiply;
    // The caller's SHAKE output for A, which is spent before the first product.
    uint8_t matrix[SABER_MAX_L * SABER_MAX_L * SABER_POLY_Q_BYTES];
  };
} saber_pke_scratch;

// Decodes `count` polynomials.
void pqs_saber_pke_expand(saber_entry *out, const uint8_t *in, size_t count, unsigned bits,
                          saber_pke_scratch *scratch);

// Writes the encodings of b, the rounded A^T s, and of s. `rows` is room for A^T.
void pqs_saber_pke_generate(const saber_parameters *parameters, uint8_t *b, uint8_t *s,
                            saber_entry *rows, saber_pke_scratch *scratch);

// `rows` is A, with b as one more row.
void pqs_saber_pke_encrypt(const saber_parameters *parameters, uint8_t *ciphertext,
                           const uint8_t message[SABER_SEED_BYTES], const saber_entry *rows,
                           saber_pke_scratch *scratch);

void pqs_saber_pke_decrypt(const saber_parameters *parameters, uint8_t message[SABER_SEED_BYTES],
                           const uint8_t *ciphertext, const saber_entry *s,
                           saber_pke_scratch *scratch);
