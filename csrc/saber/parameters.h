// Constants and parameter sets, named as in the Saber specification.
#pragma once

#include <stdalign.h>
#include <stddef.h>
#include <stdint.h>

enum {
  SABER_N = 256,
  SABER_Q_BITS = 13,
  SABER_P_BITS = 10,
  SABER_MAX_L = 4,
  SABER_SEED_BYTES = 32,  // and of every hash, message and shared secret
  SABER_POLY_Q_BYTES = SABER_N / 8 * SABER_Q_BITS,
  SABER_POLY_P_BYTES = SABER_N / 8 * SABER_P_BITS,
};

typedef struct {
  size_t l;
  unsigned mu, t_bits;  // A secret coefficient is at most mu / 2 in magnitude.
} saber_parameters;

typedef struct {
  alignas(16) int16_t coefficients[SABER_N];
} saber_poly;

#define SABER_PUBLIC_KEY_BYTES(l) (SABER_POLY_P_BYTES * (l) + SABER_SEED_BYTES)
#define SABER_CIPHERTEXT_BYTES(l, t_bits) (SABER_POLY_P_BYTES * (l) + SABER_N / 8 * (t_bits))
