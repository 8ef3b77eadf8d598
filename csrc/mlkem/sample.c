#include "mlkem/sample.h"

#include "arith/compact16.h"
#include "backend/compiler.h"

// Twelve bytes hold eight candidates. An even one is the low 12 bits of its two bytes, and an odd
// one the high 12 bits, so multiplying the even ones by 16 aligns them all.
static const uint8_t CANDIDATE_BYTES[16] = {0, 1, 1, 2, 3, 4, 4, 5, 6, 7, 7, 8, 9, 10, 10, 11};
static const int16_t ALIGNING_FACTORS[8] = {16, 1, 16, 1, 16, 1, 16, 1};

size_t pqs_mlkem_sample_block(void *output, size_t filled, const uint8_t *block) {
  int16_t *const coefficients = output;
  const vec behind = vec_load(coefficients + MLKEM_N);
  const vec indexes = vec_keep(vec_load(CANDIDATE_BYTES));
  const vec factors = vec_keep(vec_load(ALIGNING_FACTORS)), q = vec_keep(i16_splat(MLKEM_Q));
  for (size_t i = 0; i < SHAKE128_RATE && filled < MLKEM_N; i += 12) {
    const vec pairs = u8_lookup(vec_load(block + i), indexes);
    const vec candidates = u16_shift_right(i16_mul(pairs, factors), 4);
    filled += store_kept16(coefficients + filled, candidates, i16_greater(q, candidates));
  }
  vec_store(coefficients + MLKEM_N, behind);
  return filled;
}

NEVER_INLINE sha3_job *pqs_mlkem_queue_matrix(sha3_job *job, ntt16_element *matrix,
                                              const uint8_t *rho, size_t k, bool transposed) {
  for (size_t i = 0; i < k; i++) {
    for (size_t j = 0; j < k; j++) {
      *job++ = (sha3_job){SHAKE128,
                          .input = {rho, MLKEM_SEED_BYTES},
                          .nonce = {(uint8_t)(transposed ? i : j), (uint8_t)(transposed ? j : i)},
                          .nonce_length = 2,
                          .output = matrix[k * i + j].coefficients,
                          .length = MLKEM_N,
                          .sampler = pqs_mlkem_sample_block};
    }
  }
  return job;
}

NEVER_INLINE sha3_job *pqs_mlkem_queue_noise(sha3_job *job, mlkem_noise_bytes *noise, size_t first,
                                             size_t end, unsigned eta, const uint8_t *seed,
                                             const sha3_job *after) {
  for (size_t i = first; i < end; i++) {
    *job++ =
        (sha3_job){SHAKE256,          .input = {seed, MLKEM_SEED_BYTES}, .nonce = {(uint8_t)i},
                   .nonce_length = 1, .output = noise[i].bytes,          .length = (size_t)64 * eta,
                   .after = after};
  }
  return job;
}
