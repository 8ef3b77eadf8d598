// Constants and parameter sets, named as in the round-3 specification.
#pragma once

#include <stddef.h>

enum {
  NTRU_MAX_N = 821,
  NTRU_SECRET_BYTES = 32,  // of the shared secret, and of the key for rejections
};

typedef struct {
  size_t n;  // A prime that is 5 mod 8.
  // The coefficients that loops run over: n rounded up, by under 32, to a size that the multiplier
  // takes.
  size_t length;
  unsigned log_q;
  // How many coefficients of g and m are not zero. HRSS does not fix that, and has 0 here.
  size_t weight;
} ntru_parameters;

// The encodings and the samplers cover n - 1 coefficients.
#define NTRU_TERNARY_BYTES(n) (((n) - 1 + 4) / 5)
#define NTRU_POLY_BYTES(n, log_q) ((((n) - 1) * (log_q) + 7) / 8)
#define NTRU_SAMPLE_BYTES(n, weight) ((n) - 1 + ((n) - 1) * ((weight) ? 30 : 8) / 8)
