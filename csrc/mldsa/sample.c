#include "mldsa/sample.h"

#include "arith/secret.h"
#include "backend/compiler.h"
#include "backend/shuffles.h"
#include "mldsa/compaction_tables.h"

enum { CANDIDATE_MASK = (1 << 23) - 1, BLOCK_CANDIDATES = SHAKE128_RATE / 3 };

static const uint8_t CANDIDATE_BYTES[16] = {0, 1, 2, 3, 3, 4, 5, 6, 6, 7, 8, 9, 9, 10, 11, 12};

// Algorithm 30, RejNTTPoly, with Algorithm 14, CoeffFromThreeBytes, on one block of the XOF.
//
// Only one candidate in 1024 is rejected, so whole vectors are stored on trust. A block that turns
// out to hold a rejection is done again, one candidate at a time.
static size_t rej_ntt_poly(void *output, size_t filled, const uint8_t *block) {
  int32_t *const coefficients = output;
  const vec indexes = vec_load(keep_in_memory(CANDIDATE_BYTES));
  const vec mask = vec_keep(i32_splat(CANDIDATE_MASK));
  const size_t room = (MLDSA_N - filled) & ~(size_t)3;
  size_t taken = room < BLOCK_CANDIDATES ? room : BLOCK_CANDIDATES;
  vec largest = vec_zero();
  for (size_t i = 0; i < taken; i += 4) {
    const vec candidates = vec_and(u8_lookup(vec_load(block + 3 * i), indexes), mask);
    largest = i32_max(largest, candidates);
    vec_store(coefficients + filled + i, candidates);
  }
  if (i32_sign_bits(i32_sub(i32_splat(MLDSA_Q - 1), largest))) taken = 0;

  filled += taken;
  for (const uint8_t *next = block + 3 * taken; next < block + SHAKE128_RATE && filled < MLDSA_N;
       next += 3) {
    const int32_t candidate = (next[0] | next[1] << 8 | next[2] << 16) & CANDIDATE_MASK;
    coefficients[filled] = candidate;
    filled += candidate < MLDSA_Q;
  }
  return filled;
}

// Algorithm 31, RejBoundedPoly, on one block of the XOF. `fields` is Algorithm 15,
// CoeffFromHalfByte, as a table: it maps each half byte to eta - s, or to -1 to reject it.
NEVER_INLINE static size_t rej_bounded_poly(int16_t *out, size_t filled, const uint8_t *block,
                                            const int8_t *fields) {
  enum { VECTORS = SHAKE256_RATE / 8 };
  alignas(16) int8_t candidates[VECTORS][16];
  uint16_t accepted[VECTORS];
  const vec table = vec_load(fields), low_half = vec_keep(i8_splat(15));
  for (size_t i = 0; i < VECTORS; i++) {
    const vec bytes = vec_load_half(block + 8 * i);
    const vec values =
        u8_lookup(table, vec_and(i8_zip_low(bytes, u16_shift_right(bytes, 4)), low_half));
    vec_store(candidates[i], values);
    accepted[i] = (uint16_t)~i8_sign_bits(values);
  }
  // Which candidates are rejected says nothing about the values of the others.
  pqs_declassify(accepted, sizeof accepted);
  // Four lanes at a time keeps the table small.
  vec offsets[4];
  UNROLLED (size_t quarter = 0; quarter < 4; quarter++)
    offsets[quarter] = vec_keep(i8_splat((int8_t)(4 * quarter)));
  for (size_t i = 0; i < VECTORS && filled < MLDSA_N; i++) {
    const vec values = vec_load(candidates[i]);
    UNROLLED (size_t quarter = 0; quarter < 4; quarter++) {
      const size_t set = accepted[i] >> 4 * quarter & 15;
      vec_store_half(out + filled,
                     u8_lookup(values, vec_or(vec_load_half(KEPT_INDEXES[set]), offsets[quarter])));
      filled += KEPT_COUNTS[set];
    }
  }
  return filled;
}

static size_t rej_bounded_poly_eta2(void *output, size_t filled, const uint8_t *block) {
  static const int8_t FIELDS[16] = {0, 1, 2, 3, 4, 0, 1, 2, 3, 4, 0, 1, 2, 3, 4, -1};
  return rej_bounded_poly(output, filled, block, FIELDS);
}

static size_t rej_bounded_poly_eta4(void *output, size_t filled, const uint8_t *block) {
  static const int8_t FIELDS[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, -1, -1, -1, -1, -1, -1, -1};
  return rej_bounded_poly(output, filled, block, FIELDS);
}

static sha3_job with_nonce(sha3_function function, byte_span seed, size_t nonce, void *output,
                           size_t length, block_sampler *sampler) {
  return (sha3_job){
      function,          .input = seed,    .nonce = {(uint8_t)nonce, (uint8_t)(nonce >> 8)},
      .nonce_length = 2, .output = output, .length = length,
      .sampler = sampler};
}

void pqs_mldsa_expand_a(sha3_queue *queue, const mldsa_parameters *parameters, ntt32_element *a_hat,
                        size_t row_length, const uint8_t *rho) {
  pqs_declassify(rho, MLDSA_SEED_BYTES);  // The matrix seed is part of the public key.
  for (size_t i = 0; i < parameters->k; i++) {
    for (size_t j = 0; j < parameters->l; j++) {
      *queue->end++ = with_nonce(SHAKE128, (byte_span){rho, MLDSA_SEED_BYTES}, 256 * i + j,
                                 a_hat[i * row_length + j].coefficients, MLDSA_N, rej_ntt_poly);
    }
  }
}

void pqs_mldsa_expand_s(sha3_queue *queue, const mldsa_parameters *parameters, mldsa_secret *s,
                        const uint8_t *rho_prime) {
  for (size_t i = 0; i < parameters->l + parameters->k; i++) {
    *queue->end++ =
        with_nonce(SHAKE256, (byte_span){rho_prime, MLDSA_HASH_BYTES}, i, s[i].fields, MLDSA_N,
                   parameters->eta == 2 ? rej_bounded_poly_eta2 : rej_bounded_poly_eta4);
  }
}

sha3_job pqs_mldsa_mask_job(const mldsa_parameters *parameters, void *v, const uint8_t *rho_prime2,
                            size_t nonce) {
  return with_nonce(SHAKE256, (byte_span){rho_prime2, MLDSA_HASH_BYTES}, nonce, v,
                    MLDSA_POLY_BYTES(parameters->z_bits), NULL);
}
