// Parameter sets, named as in the round-3 specification.
#pragma once

#include "arith/vectors.h"
#include "ntruprime/radix.h"
#include "ntruprime/transform.h"

enum {
  NTRUPRIME_MAX_P = 1277,
  NTRUPRIME_HASH_BYTES = 32,  // and of every seed, confirmation and shared secret
  NTRUPRIME_TOP_BYTES = 128,
  NTRUPRIME_MAX_SMALL_BYTES = 320,
};

// Z_q[x] / (x^p - x - 1), which both KEMs of one size share.
typedef struct {
  size_t p;
  const prime_field *field;
  transform_plan multiplication, inversion;
  // For coefficients modulo q, and for those rounded to multiples of 3.
  radix_code full, rounded;
} ntruprime_ring;

extern const ntruprime_ring pqs_ntruprime_ring653, pqs_ntruprime_ring761, pqs_ntruprime_ring857,
    pqs_ntruprime_ring953, pqs_ntruprime_ring1013, pqs_ntruprime_ring1277;

typedef struct {
  const ntruprime_ring *ring;
  size_t w;
  int16_t tau0, tau1, tau2, tau3;  // NTRU LPRime only
} ntruprime_parameters;

// An element of the ring, or a small one, whose coefficients are -1, 0 and 1. What follows the
// first p coefficients is room for kernels to overrun, and means nothing.
typedef struct {
  alignas(16) int16_t coefficients[1536];
} ntruprime_poly;

#define NTRUPRIME_SMALL_BYTES(p) (((p) + 3) / 4)
