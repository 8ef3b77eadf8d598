#include "mldsa/sign.h"

#include <string.h>

#include "arith/pack16.h"
#include "arith/pack32.h"
#include "arith/secret.h"
#include "backend/compiler.h"
#include "mldsa/hints.h"
#include "mldsa/rounding.h"

enum { SEED = MLDSA_SEED_BYTES };

// Computes mu and the mask seed, beside the matrix if that is still missing.
static void derive_seeds(const mldsa_parameters *parameters, const pqs_message *message,
                         const uint8_t *private_key, expansion expanded, const uint8_t *random,
                         mldsa_sign_scratch *scratch) {
  const mldsa_private_offsets offsets = mldsa_offsets_of(parameters);
  memcpy(scratch->message.prefix, private_key + offsets.tr, parameters->tr_bytes);
  memcpy(scratch->key_and_random, private_key + offsets.key, SEED);
  if (random) {
    memcpy(scratch->key_and_random + SEED, random, SEED);
  } else {
    memset(scratch->key_and_random + SEED, 0, SEED);
  }
  const byte_span key = {scratch->key_and_random,
                         parameters->is_dilithium && !random ? SEED : 2 * SEED};

  sha3_job *end = scratch->jobs;
  const sha3_job *mu = pqs_mldsa_queue_mu(end, parameters, &scratch->message, message, NULL);
  if (mu) end++;
  *end++ = mldsa_hash(scratch->mask_seed, MLDSA_HASH_BYTES, key,
                      (byte_span){scratch->message.mu, MLDSA_HASH_BYTES}, mu);
  if (!expanded.ready) {
    end = pqs_mldsa_queue_matrix(end, parameters, expanded.memory, parameters->l, private_key);
  }
  pqs_sha3_batch(scratch->jobs, (size_t)(end - scratch->jobs));
}

static void decode_secrets(const mldsa_parameters *parameters, const uint8_t *bytes,
                           mldsa_sign_scratch *scratch) {
  for (size_t i = 0; i < parameters->l + parameters->k; i++) {
    pqs_unpack16(scratch->small.coefficients, bytes + i * MLDSA_POLY_BYTES(parameters->s_bits),
                 MLDSA_N, parameters->s_bits);
    pqs_mldsa_windows8(&scratch->secrets[i], &scratch->small, parameters->eta, i >= parameters->l);
  }
}

// The bytes of each polynomial of the mask pass through the memory of its transform.
static sha3_job mask_job(const mldsa_parameters *parameters, size_t nonce, size_t j,
                         mldsa_sign_scratch *scratch) {
  return pqs_mldsa_mask_job(parameters, &scratch->transforms[j], scratch->mask_seed, nonce + j);
}

// Masks share Keccak lanes in pairs. Where that leaves one over, it is made an attempt ahead,
// beside the commitment hash, which would otherwise run alone too.
static size_t masks_ahead(const mldsa_parameters *parameters) { return parameters->l % 2; }

static void expand_mask(const mldsa_parameters *parameters, size_t nonce,
                        mldsa_sign_scratch *scratch) {
  const size_t l = parameters->l, done = nonce == 0 ? 0 : masks_ahead(parameters);
  for (size_t j = done; j < l; j++) scratch->jobs[j] = mask_job(parameters, nonce, j, scratch);
  pqs_sha3_batch(scratch->jobs + done, l - done);
  for (size_t j = 0; j < l; j++) {
    pqs_unpack32(scratch->y[j].coefficients, (const uint8_t *)&scratch->transforms[j], MLDSA_N,
                 parameters->z_bits, parameters->gamma1);
    pqs_ntt32_forward(&pqs_mldsa_ring, &scratch->transforms[j], &scratch->y[j]);
  }
}

// Decomposes w = A y, and derives the challenge from its high bits.
static void commit(const mldsa_parameters *parameters, const ntt32_element *matrix,
                   size_t next_nonce, mldsa_sign_scratch *scratch) {
  const size_t l = parameters->l, row_bytes = MLDSA_POLY_BYTES(parameters->w1_bits);
  for (size_t i = 0; i < parameters->k; i++) {
    pqs_ntt32_dot(&pqs_mldsa_ring, &scratch->element, matrix + i * l, scratch->transforms, l);
    pqs_ntt32_inverse(&pqs_mldsa_ring, &scratch->low[i], &scratch->element);
    pqs_mldsa_decompose(parameters, &scratch->high[i], &scratch->low[i]);
    pqs_pack16(scratch->w1 + i * row_bytes, scratch->high[i].coefficients, MLDSA_N,
               parameters->w1_bits);
  }
  sha3_job *jobs = scratch->jobs;
  jobs[0] = mldsa_hash(scratch->commitment, parameters->commitment_bytes,
                       (byte_span){scratch->message.mu, MLDSA_HASH_BYTES},
                       (byte_span){scratch->w1, parameters->k * row_bytes}, NULL);
  jobs[1] = pqs_mldsa_challenge_job(parameters, &scratch->c, scratch->commitment, &jobs[0]);
  jobs[2] = mask_job(parameters, next_nonce, 0, scratch);
  pqs_sha3_batch(jobs, 2 + masks_ahead(parameters));
}

// Adds c times each secret to its polynomial, and stops at the first sum that would leak.
static bool hides_secrets(const mldsa_parameters *parameters, poly32 *polys, size_t count,
                          const mldsa_windows8 *secrets, int32_t gamma,
                          mldsa_sign_scratch *scratch) {
  for (size_t i = 0; i < count; i++) {
    pqs_mldsa_challenge_times8(&scratch->small, &scratch->c, &secrets[i], parameters->eta);
    if (!pqs_mldsa_sum_is_short(&polys[i], &scratch->small, gamma - parameters->beta)) return false;
  }
  return true;
}

// t0 is decoded only here, as nearly every attempt that comes this far is the last.
static bool find_hints(const mldsa_parameters *parameters, const uint8_t *t0,
                       mldsa_sign_scratch *scratch) {
  uint32_t count = 0;
  for (size_t i = 0; i < parameters->k; i++) {
    pqs_unpack16(scratch->small.coefficients, t0 + i * MLDSA_POLY_BYTES(MLDSA_D), MLDSA_N, MLDSA_D);
    pqs_mldsa_windows16(&scratch->t0, &scratch->small, 1 << (MLDSA_D - 1));
    pqs_mldsa_challenge_times16(&scratch->ct0, &scratch->c, &scratch->t0);
    if (!pqs_mldsa_is_short(&scratch->ct0, parameters->gamma2)) return false;
    count += pqs_mldsa_make_hints(parameters, &scratch->high[i], &scratch->low[i], &scratch->ct0);
  }
  bool fit = value_barrier(count - (uint32_t)parameters->omega - 1) >> 31;
  pqs_declassify(&fit, sizeof fit);  // z and the low bits have passed, so this depends only on t0.
  return fit;
}

void pqs_mldsa_sign(const pqs_signature *scheme, uint8_t *signature, const pqs_message *message,
                    const uint8_t *private_key, expansion expanded, const uint8_t *random,
                    void *memory) {
  const mldsa_parameters *parameters = scheme->parameters;
  const mldsa_private_offsets offsets = mldsa_offsets_of(parameters);
  const size_t k = parameters->k, l = parameters->l;
  mldsa_sign_scratch *scratch = memory;
  derive_seeds(parameters, message, private_key, expanded, random, scratch);
  decode_secrets(parameters, private_key + offsets.s, scratch);

  // The low bits come first, because they are rejected more often than z.
  const mldsa_windows8 *s1 = scratch->secrets, *minus_s2 = s1 + l;
  size_t nonce = 0;
  do {
    expand_mask(parameters, nonce, scratch);
    nonce += l;
    commit(parameters, expanded.memory, nonce, scratch);
  } while (!hides_secrets(parameters, scratch->low, k, minus_s2, parameters->gamma2, scratch) ||
           !hides_secrets(parameters, scratch->y, l, s1, parameters->gamma1, scratch) ||
           !find_hints(parameters, private_key + offsets.t0, scratch));

  memcpy(signature, scratch->commitment, parameters->commitment_bytes);
  signature += parameters->commitment_bytes;
  for (size_t j = 0; j < l; j++) {
    pqs_pack32(signature, scratch->y[j].coefficients, MLDSA_N, parameters->z_bits,
               parameters->gamma1);
    signature += MLDSA_POLY_BYTES(parameters->z_bits);
  }
  pqs_mldsa_encode_hints(parameters, signature, scratch->high);
}
