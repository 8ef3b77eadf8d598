#include "mldsa/verify.h"

#include <string.h>

#include "arith/pack16.h"
#include "arith/pack32.h"
#include "arith/secret.h"
#include "arith/vectors.h"
#include "mldsa/hints.h"
#include "mldsa/rounding.h"

static void transform_t1(ntt32_element *out, const uint8_t *bytes, mldsa_verify_scratch *scratch) {
  pqs_unpack16(scratch->small.coefficients, bytes, MLDSA_N, MLDSA_T1_BITS);
  for (size_t i = 0; i < MLDSA_N; i += 8) {
    const vec t1 = vec_load(scratch->small.coefficients + i);
    vec_store(scratch->poly.coefficients + i, i32_shift_left(i16_widen_low(t1), MLDSA_D));
    vec_store(scratch->poly.coefficients + i + 4, i32_shift_left(i16_widen_high(t1), MLDSA_D));
  }
  pqs_ntt32_forward(&pqs_mldsa_ring, out, &scratch->poly);
}

// Computes mu and the challenge, beside the expanded key if that is still missing.
static void hash_inputs(const pqs_signature *scheme, const uint8_t *commitment,
                        const pqs_message *message, const uint8_t *public_key, expansion expanded,
                        mldsa_verify_scratch *scratch) {
  const mldsa_parameters *parameters = scheme->parameters;
  const size_t row_length = parameters->l + 1;
  mldsa_expanded_public_key *key = expanded.memory;
  uint8_t *const tr = scratch->message.prefix;

  sha3_job *end = scratch->jobs;
  const sha3_job *tr_job = NULL;
  if (expanded.ready) {
    memcpy(tr, key->tr, parameters->tr_bytes);
  } else {
    *end = mldsa_hash_public_key(scheme, tr, public_key);
    tr_job = end++;
  }
  if (pqs_mldsa_queue_mu(end, parameters, &scratch->message, message, tr_job)) end++;
  if (!expanded.ready) {
    end = pqs_mldsa_queue_matrix(end, parameters, key->rows, row_length, public_key);
  }
  *end++ = pqs_mldsa_challenge_job(parameters, &scratch->c, commitment, NULL);
  pqs_sha3_batch(scratch->jobs, (size_t)(end - scratch->jobs));
  if (expanded.ready) return;

  memcpy(key->tr, tr, parameters->tr_bytes);
  for (size_t i = 0; i < parameters->k; i++) {
    transform_t1(&key->rows[i * row_length + parameters->l],
                 public_key + MLDSA_SEED_BYTES + i * MLDSA_POLY_BYTES(MLDSA_T1_BITS), scratch);
  }
}

// Transforms (z, -c), unless z is too long.
static bool transform_response(const mldsa_parameters *parameters, const uint8_t *z,
                               mldsa_verify_scratch *scratch) {
  for (size_t j = 0; j < parameters->l; j++) {
    pqs_unpack32(scratch->poly.coefficients, z + j * MLDSA_POLY_BYTES(parameters->z_bits), MLDSA_N,
                 parameters->z_bits, parameters->gamma1);
    if (!pqs_mldsa_is_short(&scratch->poly, parameters->gamma1 - parameters->beta)) return false;
    pqs_ntt32_forward(&pqs_mldsa_ring, &scratch->response[j], &scratch->poly);
  }
  pqs_mldsa_negated_challenge(&scratch->poly, &scratch->c);
  pqs_ntt32_forward(&pqs_mldsa_ring, &scratch->response[parameters->l], &scratch->poly);
  return true;
}

bool pqs_mldsa_verify(const pqs_signature *scheme, const uint8_t *signature,
                      const pqs_message *message, const uint8_t *public_key, expansion expanded,
                      void *memory) {
  const mldsa_parameters *parameters = scheme->parameters;
  const mldsa_expanded_public_key *key = expanded.memory;
  const size_t row_length = parameters->l + 1, row_bytes = MLDSA_POLY_BYTES(parameters->w1_bits);
  const uint8_t *z = signature + parameters->commitment_bytes;
  const uint8_t *hints = z + parameters->l * MLDSA_POLY_BYTES(parameters->z_bits);
  mldsa_verify_scratch *scratch = memory;

  // The cache must be filled even if the signature is malformed.
  hash_inputs(scheme, signature, message, public_key, expanded, scratch);
  if (!pqs_mldsa_hints_are_canonical(parameters, hints)) return false;
  if (!transform_response(parameters, z, scratch)) return false;

  // The products add up to at most (7 * 17 + 17 * 17) q^2, so their reduction is below 1.3q.
  for (size_t i = 0; i < parameters->k; i++) {
    pqs_ntt32_dot(&pqs_mldsa_ring, &scratch->element, key->rows + i * row_length, scratch->response,
                  row_length);
    pqs_ntt32_inverse(&pqs_mldsa_ring, &scratch->poly, &scratch->element);
    pqs_mldsa_decompose(parameters, &scratch->small, &scratch->poly);
    pqs_mldsa_use_hints(parameters, &scratch->small, &scratch->poly, hints, i);
    pqs_pack16(scratch->w1 + i * row_bytes, scratch->small.coefficients, MLDSA_N,
               parameters->w1_bits);
  }
  sha3_alone(mldsa_hash(scratch->commitment, parameters->commitment_bytes,
                        (byte_span){scratch->message.mu, MLDSA_HASH_BYTES},
                        (byte_span){scratch->w1, parameters->k * row_bytes}, NULL));
  return !pqs_mismatch_mask(scratch->commitment, signature, parameters->commitment_bytes);
}
