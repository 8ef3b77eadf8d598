// LAC v3a works in Z_251[x] / (x^n + 1), with one byte for each coefficient.
#pragma once

#include "lac/bch.h"

enum {
  LAC_Q = 251,
  LAC_MAX_N = 1024,
  LAC_MAX_WEIGHT = 384,
  LAC_MAX_WORDS = 815,
  LAC_SEED_BYTES = 32,
  // The codeword is sent twice, in four bits for each of its bits.
  LAC_MAX_CIPHERTEXT_BYTES = LAC_MAX_N + 8 * BCH_MAX_CODEWORD_BYTES,
};

typedef struct {
  size_t n;
  size_t weight;  // Of a short polynomial: 2h, with h coefficients of each sign.
  size_t words;   // L, the candidates that are drawn at a time for its positions.
  const bch_code *code;
} lac_parameters;

extern const bch_code pqs_lac128_code, pqs_lac192_code, pqs_lac256_code;
