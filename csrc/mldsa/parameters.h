// Constants and parameter sets, named as in FIPS 204.
#pragma once

#include <stdbool.h>

#include "arith/ntt16.h"
#include "arith/ntt32.h"

enum {
  MLDSA_N = NTT32_N,
  MLDSA_Q = 8380417,
  MLDSA_D = 13,
  MLDSA_T1_BITS = 10,
  MLDSA_SEED_BYTES = 32,  // xi, rho, K and rnd
  MLDSA_HASH_BYTES = 64,  // rho', rho'' and mu; at most, tr and c~, the commitment hash
  MLDSA_MAX_K = 8,
  MLDSA_MAX_L = 7,
  MLDSA_MAX_TAU = 60,
  MLDSA_MAX_W1_BYTES = 1024,
};

typedef struct {
  size_t k, l, tau, omega;
  int32_t eta, beta, gamma1, gamma2;
  // (q - 1) / (2 gamma2), and 2^35 / (2 gamma2) rounded up.
  int32_t w1_modulus, w1_reciprocal;
  // The widths of the packed coefficients.
  unsigned s_bits, z_bits, w1_bits;
  size_t tr_bytes, c_tilde_bytes;
  // Dilithium leaves k and l out of key generation's hash, the context out of mu, and rnd out of a
  // deterministic signature.
  bool is_dilithium;
} mldsa_parameters;

#define MLDSA_POLY_BYTES(bits) ((size_t)MLDSA_N / 8 * (bits))

// A private key is rho || K || tr || s1 || s2 || t0.
typedef struct {
  size_t key, tr, s, t0;
} mldsa_private_offsets;

static inline mldsa_private_offsets mldsa_offsets_of(const mldsa_parameters *parameters) {
  const size_t tr = MLDSA_SEED_BYTES + MLDSA_SEED_BYTES, s = tr + parameters->tr_bytes;
  return (mldsa_private_offsets){
      MLDSA_SEED_BYTES, tr, s,
      s + (parameters->l + parameters->k) * MLDSA_POLY_BYTES(parameters->s_bits)};
}

extern const ntt32_ring pqs_mldsa_ring;
