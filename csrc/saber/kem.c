// The matrix is one long sponge. It starts first in each batch, and all that does not depend on it
// runs in the other lane.
#include "saber/kem.h"

#include <string.h>

#include "arith/secret.h"
#include "hash/sha3.h"
#include "saber/encode.h"

enum { SEED = SABER_SEED_BYTES, MAX_JOBS = 5 };

// A private key is s || pk || F(pk) || z, and pk is b || the seed of A.
typedef struct {
  size_t public_key, key_hash, z;
} private_key_offsets;

static private_key_offsets offsets_of(const pqs_kem *kem) {
  const size_t z = kem->private_key_bytes - SEED, key_hash = z - SEED;
  return (private_key_offsets){key_hash - kem->public_key_bytes, key_hash, z};
}

// The specification's F and H.
static sha3_job hash(uint8_t *out, const uint8_t *input, size_t length, const sha3_job *after) {
  return (sha3_job){SHA3_256, .input = {input, length}, .output = out, .length = SEED,
                    .after = after};
}

static sha3_job expand(uint8_t *out, size_t length, const uint8_t *seed, const sha3_job *after) {
  return (sha3_job){SHAKE128, .input = {seed, SEED}, .output = out, .length = length,
                    .after = after};
}

static sha3_job expand_matrix(const pqs_kem *kem, saber_scratch *scratch, const uint8_t *public_key,
                              const sha3_job *after) {
  const size_t l = ((const saber_parameters *)kem->parameters)->l;
  return expand(scratch->pke.matrix, SABER_POLY_Q_BYTES * l * l,
                public_key + kem->public_key_bytes - SEED, after);
}

static sha3_job expand_noise(const pqs_kem *kem, saber_scratch *scratch, const uint8_t *seed,
                             const sha3_job *after) {
  const saber_parameters *parameters = kem->parameters;
  return expand(scratch->pke.noise, SABER_N / 8 * parameters->l * parameters->mu, seed, after);
}

static pqs_status generate(const pqs_kem *kem, uint8_t *public_key, uint8_t *private_key,
                           const uint8_t *random, void *workspace) {
  const private_key_offsets offsets = offsets_of(kem);
  saber_scratch *scratch = workspace;
  sha3_job jobs[] = {
      expand(public_key + kem->public_key_bytes - SEED, SEED, random, NULL),
      expand_matrix(kem, scratch, public_key, &jobs[0]),
      expand_noise(kem, scratch, random + SEED, NULL),
  };
  pqs_sha3_batch(jobs, sizeof jobs / sizeof *jobs);
  pqs_saber_pke_generate(kem->parameters, public_key, private_key, (saber_entry *)(scratch + 1),
                         &scratch->pke);

  memcpy(private_key + offsets.public_key, public_key, kem->public_key_bytes);
  sha3(SHA3_256, private_key + offsets.key_hash, SEED, public_key, kem->public_key_bytes);
  memcpy(private_key + offsets.z, random + 2 * SEED, SEED);
  return PQS_OK;
}

// The specification has no checks. This one refuses a secret that no key generation gives.
static pqs_status check_private_key(const pqs_kem *kem, const uint8_t *private_key, void *memory) {
  saber_scratch *scratch = memory;
  bool is_small = pqs_saber_secret_is_small(kem->parameters, private_key, &scratch->pke.poly);
  pqs_declassify(&is_small, sizeof is_small);  // The caller is told whether the key is valid.
  return is_small ? PQS_OK : PQS_UNREDUCED_KEY;
}

// Derives (key, r) = G(message || F(pk)) and encrypts the message with r. The jobs up to `end` are
// the caller's; G waits for the job `after`, if any.
static void derive_and_encrypt(const pqs_kem *kem, uint8_t *ciphertext, const uint8_t *public_key,
                               expansion expanded, saber_scratch *scratch, sha3_job *jobs,
                               sha3_job *end, const sha3_job *after) {
  const saber_parameters *parameters = kem->parameters;
  saber_expanded_key *key = expanded.memory;
  end[0] = (sha3_job){SHA3_512,
                      .input = {scratch->message, SEED},
                      .suffix = {key->key_hash, SEED},
                      .output = scratch->seeds,
                      .length = sizeof scratch->seeds,
                      .after = after};
  end[1] = expand_noise(kem, scratch, scratch->seeds + SEED, end);
  pqs_sha3_batch(jobs, (size_t)(end + 2 - jobs));
  if (!expanded.ready) {
    const size_t l = parameters->l;
    pqs_saber_pke_expand(key->rows, scratch->pke.matrix, l * l, SABER_Q_BITS, &scratch->pke);
    pqs_saber_pke_expand(key->rows + l * l, public_key, l, SABER_P_BITS, &scratch->pke);
  }
  pqs_saber_pke_encrypt(parameters, ciphertext, scratch->message, key->rows, &scratch->pke);
}

// H(key || H(ciphertext)).
static void derive_secret(uint8_t *shared_secret, saber_scratch *scratch) {
  memcpy(scratch->seeds + SEED, scratch->ciphertext_hash, SEED);
  sha3(SHA3_256, shared_secret, SEED, scratch->seeds, sizeof scratch->seeds);
}

static void encapsulate(const pqs_kem *kem, uint8_t *ciphertext, uint8_t *shared_secret,
                        const uint8_t *public_key, expansion expanded, const uint8_t *random,
                        void *memory) {
  saber_scratch *scratch = memory;
  saber_expanded_key *key = expanded.memory;

  sha3_job jobs[MAX_JOBS], *end = jobs;
  if (!expanded.ready) {
    *end++ = expand_matrix(kem, scratch, public_key, NULL);
    *end++ = hash(key->key_hash, public_key, kem->public_key_bytes, NULL);
  }
  *end = hash(scratch->message, random, SEED, expanded.ready ? NULL : end - 1);
  derive_and_encrypt(kem, ciphertext, public_key, expanded, scratch, jobs, end + 1, end);

  sha3(SHA3_256, scratch->ciphertext_hash, SEED, ciphertext, kem->ciphertext_bytes);
  derive_secret(shared_secret, scratch);
}

static void decapsulate(const pqs_kem *kem, uint8_t *shared_secret, const uint8_t *ciphertext,
                        const uint8_t *private_key, expansion expanded, void *memory) {
  const saber_parameters *parameters = kem->parameters;
  const private_key_offsets offsets = offsets_of(kem);
  const uint8_t *public_key = private_key + offsets.public_key;
  saber_scratch *scratch = memory;
  saber_expanded_key *key = expanded.memory;
  saber_entry *s = key->rows + parameters->l * (parameters->l + 1);

  sha3_job jobs[MAX_JOBS], *end = jobs;
  if (!expanded.ready) {
    *end++ = expand_matrix(kem, scratch, public_key, NULL);
    pqs_saber_pke_expand(s, private_key, parameters->l, SABER_Q_BITS, &scratch->pke);
    memcpy(key->key_hash, private_key + offsets.key_hash, SEED);
  }
  *end++ = hash(scratch->ciphertext_hash, ciphertext, kem->ciphertext_bytes, NULL);
  pqs_saber_pke_decrypt(parameters, scratch->message, ciphertext, s, &scratch->pke);
  derive_and_encrypt(kem, scratch->ciphertext, public_key, expanded, scratch, jobs, end, NULL);

  const uint32_t rejected =
      pqs_mismatch_mask(ciphertext, scratch->ciphertext, kem->ciphertext_bytes);
  pqs_copy_if(rejected, scratch->seeds, private_key + offsets.z, SEED);
  derive_secret(shared_secret, scratch);
}

const pqs_kem_methods pqs_saber_methods = {generate, NULL, check_private_key, encapsulate,
                                           decapsulate};
