// The hashing behind the matrix and the noise (FIPS 203, section 4.2.2), as jobs for a batch. Each
// function writes its jobs at `job` and returns the next free one.
#pragma once

#include "hash/sha3.h"
#include "mlkem/parameters.h"

typedef struct {
  uint8_t bytes[64 * MLKEM_MAX_ETA];
} mlkem_noise_bytes;

// SampleNTT for all of A, or of its transpose, by rows. The coefficients are in [0, q). The matrix
// needs 16 bytes behind it, for pqs_mlkem_sample_block().
sha3_job *pqs_mlkem_queue_matrix(sha3_job *job, ntt16_element *matrix, const uint8_t *rho, size_t k,
                                 bool transposed);

// PRF_eta(seed, i) into noise[i], for first <= i < end, once the job `after` has written the seed.
sha3_job *pqs_mlkem_queue_noise(sha3_job *job, mlkem_noise_bytes *noise, size_t first, size_t end,
                                unsigned eta, const uint8_t *seed, const sha3_job *after);

// SampleNTT's step for one SHAKE-128 block. Surplus values spill into the 16 bytes behind the
// element, and count in the total. Those bytes must exist, and are put back as they were.
block_sampler pqs_mlkem_sample_block;
