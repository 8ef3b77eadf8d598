// Constants and parameter sets, named as in version 1.2 of Falcon's specification.
#pragma once

#include <stdalign.h>
#include <stddef.h>
#include <stdint.h>

enum {
  FALCON_Q = 12289,
  FALCON_MAX_LOG_N = 10,
  FALCON_MAX_N = 1 << FALCON_MAX_LOG_N,
  FALCON_SEED_BYTES = 48,  // of a key, and of the sampler
  FALCON_NONCE_BYTES = 40,
  // The widths of encoded coefficients: of h, and of F.
  FALCON_H_BITS = 14,
  FALCON_BIG_F_BITS = 8,
};

#define FALCON_REAL_Q ((double)FALCON_Q)

typedef struct {
  size_t n;
  unsigned log_n, fg_bits;
  // The most that the squared norm of a signature may be.
  int64_t beta_squared;
  double inverse_sigma, sigma_min;
} falcon_parameters;

typedef struct {
  alignas(16) int16_t coefficients[FALCON_MAX_N];
} falcon_poly;

// fG - gF = q
typedef struct {
  falcon_poly f, g, big_f, big_g;
} falcon_basis;
