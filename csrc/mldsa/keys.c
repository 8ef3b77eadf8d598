#include "mldsa/keys.h"

#include <string.h>

#include "api/verdict.h"
#include "arith/pack16.h"
#include "arith/vectors.h"
#include "mldsa/rounding.h"

enum { SEED = MLDSA_SEED_BYTES };

static void widen_secret(poly32 *out, const mldsa_secret *secret, int32_t eta) {
  const vec etas = i16_splat((int16_t)eta);
  for (size_t i = 0; i < MLDSA_N; i += 8) {
    const vec s = i16_sub(etas, vec_load(secret->fields + i));
    store_vectors(out->coefficients + i, 1, (vec[]){i16_widen_low(s), i16_widen_high(s)}, 2);
  }
}

// Steps 5 to 9, from the s1 and s2 in `scratch`: t = A s1 + s2, (t1, t0) = Power2Round(t), pk by
// Algorithm 22, pkEncode, and tr = H(pk, 64). t0 is written as skEncode packs it.
static void derive_public_parts(const pqs_signature *scheme, uint8_t *pk, uint8_t *t0, uint8_t *tr,
                                const uint8_t *rho, const ntt32_element *a_hat,
                                mldsa_key_scratch *scratch) {
  const mldsa_parameters *parameters = scheme->parameters;
  const size_t l = parameters->l;
  for (size_t j = 0; j < l; j++) {
    widen_secret(&scratch->s1, &scratch->s[j], parameters->eta);
    pqs_ntt32_forward(&pqs_mldsa_ring, &scratch->s1_hat[j], &scratch->s1);
  }
  memcpy(pk, rho, SEED);
  for (size_t i = 0; i < parameters->k; i++) {
    pqs_ntt32_dot(&pqs_mldsa_ring, &scratch->as1_hat, a_hat + i * l, scratch->s1_hat, l);
    pqs_ntt32_inverse(&pqs_mldsa_ring, &scratch->as1, &scratch->as1_hat);
    pqs_mldsa_power2round(&scratch->t1, &scratch->t0_fields, &scratch->as1,
                          scratch->s[l + i].fields, parameters->eta);
    pqs_pack16(pk + SEED + i * MLDSA_POLY_BYTES(MLDSA_T1_BITS), scratch->t1.coefficients, MLDSA_N,
               MLDSA_T1_BITS);
    pqs_pack16(t0 + i * MLDSA_POLY_BYTES(MLDSA_D), scratch->t0_fields.coefficients, MLDSA_N,
               MLDSA_D);
  }
  sha3_alone(hash_public_key(scheme, tr, pk));
}

NEVER_INLINE static void generate(const pqs_signature *scheme, uint8_t *pk, uint8_t *sk,
                                  const uint8_t *xi, ntt32_element *a_hat,
                                  mldsa_key_scratch *scratch) {
  const mldsa_parameters *parameters = scheme->parameters;
  const mldsa_private_offsets offsets = mldsa_offsets_of(parameters);
  const uint8_t *rho = scratch->seeds, *rho_prime = rho + SEED;

  // Step 1: (rho, rho', K) = H(xi || k || l, 128).
  const uint8_t k_and_l[2] = {(uint8_t)parameters->k, (uint8_t)parameters->l};
  sha3_alone(hash_h(scratch->seeds, sizeof scratch->seeds, (byte_span){xi, SEED},
                    (byte_span){k_and_l, parameters->is_dilithium ? 0 : sizeof k_and_l}, NULL));

  // Steps 3 and 4.
  sha3_queue queue = empty_queue(scratch->jobs);
  pqs_mldsa_expand_a(&queue, parameters, a_hat, parameters->l, rho);
  pqs_mldsa_expand_s(&queue, parameters, scratch->s, rho_prime);
  run_queue(&queue);

  // Step 10, which is Algorithm 24, skEncode, around steps 5 to 9.
  memcpy(sk, rho, SEED);
  memcpy(sk + offsets.key, rho_prime + MLDSA_HASH_BYTES, SEED);
  for (size_t i = 0; i < parameters->l + parameters->k; i++) {
    pqs_pack16(sk + offsets.s + i * MLDSA_POLY_BYTES(parameters->s_bits), scratch->s[i].fields,
               MLDSA_N, parameters->s_bits);
  }
  derive_public_parts(scheme, pk, sk + offsets.t0, sk + offsets.tr, rho, a_hat, scratch);
}

void pqs_mldsa_keygen_internal(const pqs_signature *scheme, uint8_t *pk, uint8_t *sk,
                               const uint8_t *xi, void *workspace) {
  mldsa_key_scratch *scratch = workspace;
  generate(scheme, pk, sk, xi, (ntt32_element *)(scratch + 1), scratch);
}

void pqs_mldsa_generate_cached(const pqs_signature *scheme, uint8_t *pk, uint8_t *sk,
                               const uint8_t *xi, void *cache, void *workspace) {
  const expansion a_hat =
      pqs_open_cache(cache, scheme->private_cache_bytes, workspace, scheme->scratch_bytes);
  generate(scheme, pk, sk, xi, a_hat.memory, workspace);
  pqs_close_cache(cache, scheme->private_cache_bytes, a_hat);
  pqs_clear_traces(workspace, sizeof(mldsa_key_scratch));
}

// Algorithm 25, skDecode, for s1 and s2. Returns a value other than zero if a coefficient is
// outside [-eta, eta].
static uint32_t decode_s(const mldsa_parameters *parameters, mldsa_secret *s,
                         const uint8_t *bytes) {
  vec largest = vec_zero();
  for (size_t i = 0; i < parameters->l + parameters->k; i++) {
    pqs_unpack16(s[i].fields, bytes + i * MLDSA_POLY_BYTES(parameters->s_bits), MLDSA_N,
                 parameters->s_bits);
    for (size_t j = 0; j < MLDSA_N; j += 8) {
      largest = i16_max(largest, vec_load(s[i].fields + j));
    }
  }
  return i16_sign_bits(i16_sub(i16_splat((int16_t)(2 * parameters->eta)), largest));
}

pqs_status pqs_mldsa_check_private_key(const pqs_signature *scheme, uint8_t *pk, const uint8_t *sk,
                                       expansion expanded, void *memory) {
  const mldsa_parameters *parameters = scheme->parameters;
  const mldsa_private_offsets offsets = mldsa_offsets_of(parameters);
  mldsa_key_scratch *scratch = memory;
  if (!expanded.ready) {
    sha3_queue queue = empty_queue(scratch->jobs);
    pqs_mldsa_expand_a(&queue, parameters, expanded.memory, parameters->l, sk);
    run_queue(&queue);
  }
  if (reveal_fault(decode_s(parameters, scratch->s, sk + offsets.s))) {
    return PQS_UNREDUCED_KEY;
  }
  derive_public_parts(scheme, pk, scratch->t0, scratch->tr, sk, expanded.memory, scratch);
  const size_t t0_bytes = scheme->private_key_bytes - offsets.t0;
  if (reveal_mismatch(scratch->t0, sk + offsets.t0, t0_bytes)) {
    return PQS_INCONSISTENT_KEY;
  }
  if (reveal_mismatch(scratch->tr, sk + offsets.tr, parameters->tr_bytes)) {
    return PQS_KEY_HASH_MISMATCH;
  }
  return PQS_OK;
}
