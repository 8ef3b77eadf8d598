#include "slhdsa/scheme.h"

#include "api/verdict.h"
#include "slhdsa/message.h"
#include "slhdsa/xmss.h"

static void begin_with_secret(slhdsa_scratch *scratch, const slhdsa_parameters *parameters,
                              const uint8_t *sk) {
  pqs_slhdsa_begin(&scratch->hasher, parameters, sk + 2 * parameters->n, sk);
}

// Algorithm 18, slh_keygen_internal.
static void generate(const pqs_signature *scheme, uint8_t *pk, uint8_t *sk, const uint8_t *seeds,
                     void *workspace) {
  const slhdsa_parameters *parameters = scheme->parameters;
  const size_t n = parameters->n;
  slhdsa_scratch *scratch = workspace;
  copy_nodes(sk, seeds, 3 * n);
  begin_with_secret(scratch, parameters, sk);
  pqs_xmss_build_top(&scratch->hasher, scratch->trees);
  copy_nodes(sk + 3 * n, scratch->trees + n, n);
  copy_nodes(pk, sk + 2 * n, 2 * n);
}

// Computes PK.root again. That tree then saves every signature the same work.
static pqs_status check_private_key(const pqs_signature *scheme, uint8_t *pk, const uint8_t *sk,
                                    expansion top, void *memory) {
  const slhdsa_parameters *parameters = scheme->parameters;
  const size_t n = parameters->n;
  slhdsa_scratch *scratch = memory;
  begin_with_secret(scratch, parameters, sk);
  if (!top.ready) pqs_xmss_build_top(&scratch->hasher, top.memory);
  copy_nodes(pk, sk + 2 * n, 2 * n);
  return reveal_mismatch((const uint8_t *)top.memory + n, sk + 3 * n, n) ? PQS_INCONSISTENT_KEY
                                                                         : PQS_OK;
}

// The low `bits` bits of the fewest big-endian bytes that hold them, which it moves past.
static uint64_t take_index(const uint8_t **bytes, size_t bits) {
  uint64_t index = 0;
  for (size_t taken = 0; taken < bits; taken += 8) index = index << 8 | *(*bytes)++;
  return bits < 64 ? index & (((uint64_t)1 << bits) - 1) : index;
}

// The digest is md, then the tree, and then the leaf.
static key_position position_in(const slhdsa_parameters *parameters, const uint8_t *digest) {
  digest += (parameters->k * parameters->a + 7) / 8;
  const uint64_t tree = take_index(&digest, (parameters->d - 1) * parameters->h_prime);
  return (key_position){tree, 0, (uint32_t)take_index(&digest, parameters->h_prime)};
}

static size_t hypertree_offset(const slhdsa_parameters *parameters) {
  return (1 + parameters->k * (1 + parameters->a)) * parameters->n;
}

// Algorithm 19, slh_sign_internal.
static void sign(const pqs_signature *scheme, uint8_t *sig, const pqs_message *message,
                 const uint8_t *sk, expansion top, const uint8_t *addrnd, void *memory) {
  const slhdsa_parameters *parameters = scheme->parameters;
  const size_t n = parameters->n;
  const uint8_t *sk_prf = sk + n, *pk = sk + 2 * n;
  slhdsa_scratch *scratch = memory;
  uint8_t digest[64], node[SLHDSA_MAX_N];

  pqs_slhdsa_prf_msg(scheme, sig, sk_prf, addrnd ? addrnd : pk, message);
  pqs_slhdsa_h_msg(scheme, digest, sig, pk, message);
  pqs_declassify(digest,
                 sizeof digest);  // A verifier computes it from R, which the signature holds.
  const key_position position = position_in(parameters, digest);

  begin_with_secret(scratch, parameters, sk);
  pqs_fors_sign(&scratch->hasher, sig + n, node, digest, position, scratch->trees);
  pqs_ht_sign(&scratch->hasher, sig + hypertree_offset(parameters), node, position, top,
              scratch->trees);
}

// Algorithm 20, slh_verify_internal.
static bool verify(const pqs_signature *scheme, const uint8_t *sig, const pqs_message *message,
                   const uint8_t *pk, expansion expanded, void *memory) {
  (void)expanded;
  const slhdsa_parameters *parameters = scheme->parameters;
  const size_t n = parameters->n;
  slhdsa_hasher *hasher = &((slhdsa_scratch *)memory)->hasher;
  uint8_t digest[64], node[SLHDSA_MAX_N];

  pqs_slhdsa_h_msg(scheme, digest, sig, pk, message);
  const key_position position = position_in(parameters, digest);
  pqs_slhdsa_begin(hasher, parameters, pk, NULL);
  pqs_fors_pk_from_sig(hasher, node, sig + n, digest, position);
  pqs_ht_root_from_sig(hasher, node, sig + hypertree_offset(parameters), position);
  return !pqs_mismatch_mask(node, pk + n, n);
}

const pqs_signature_methods pqs_slhdsa_methods = {generate,
                                                  check_private_key,
                                                  sign,
                                                  verify,
                                                  .begin_salted = pqs_slhdsa_begin_h_msg,
                                                  .update_salted = pqs_slhdsa_absorb};
