// ExpandA, ExpandS and ExpandMask, as jobs for pqs_sha3_batch(). Each function writes its jobs from
// `job` on, and returns the end.
#pragma once

#include "hash/sha3.h"
#include "mldsa/parameters.h"

// The coefficients of s1 or s2 as they are packed: eta - s. The sampler overshoots by up to 16.
typedef struct {
  alignas(16) int16_t fields[MLDSA_N + 16];
} mldsa_secret;

static inline sha3_job mldsa_hash(uint8_t *out, size_t length, byte_span input, byte_span suffix,
                                  const sha3_job *after) {
  return (sha3_job){SHAKE256,      .input = input,   .suffix = suffix,
                    .output = out, .length = length, .after = after};
}

// Row i starts at rows[i * row_length]. The coefficients are in [0, q).
sha3_job *pqs_mldsa_queue_matrix(sha3_job *job, const mldsa_parameters *parameters,
                                 ntt32_element *rows, size_t row_length, const uint8_t *rho);

// s1, then s2.
sha3_job *pqs_mldsa_queue_secrets(sha3_job *job, const mldsa_parameters *parameters,
                                  mldsa_secret *secrets, const uint8_t *seed);

// The bytes of one polynomial of the mask, for pqs_unpack32().
sha3_job pqs_mldsa_mask_job(const mldsa_parameters *parameters, void *bytes, const uint8_t *seed,
                            size_t nonce);
