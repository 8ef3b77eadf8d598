#include "mlkem/kem.h"

#include <string.h>

#include "api/key_offsets.h"
#include "arith/secret.h"
#include "backend/compiler.h"
#include "mlkem/encode.h"

enum { SEED = MLKEM_SEED_BYTES };

// A public key is t || rho.
static size_t vector_bytes(const pqs_kem *kem) { return kem->public_key_bytes - SEED; }

// The standard's G and J. Its H is SHA3-256.
static sha3_job hash_g(uint8_t *out, const uint8_t *seed, byte_span suffix, const sha3_job *after) {
  return (sha3_job){SHA3_512,      .input = {seed, SEED}, .suffix = suffix,
                    .output = out, .length = SEED + SEED, .after = after};
}

static sha3_job hash_j(uint8_t *out, const uint8_t *seed, byte_span suffix) {
  return (sha3_job){SHAKE256, .input = {seed, SEED}, .suffix = suffix, .output = out,
                    .length = SEED};
}

// Moves the jobs from `slot` to `end` up by one.
static void insert_job(sha3_job *slot, sha3_job *end, sha3_job job) {
  for (; end > slot; end--) *end = end[-1];
  *slot = job;
}

// Derives t, s and H(ek) from the seeds. H reads the other entries of t while the last row of the
// matrix is sampled. It goes third in that row, so that the lanes run out of work together.
static void expand_seeds(const pqs_kem *kem, uint8_t *public_key, uint8_t *private_key,
                         mlkem_scratch *scratch) {
  const mlkem_parameters *parameters = kem->parameters;
  const size_t k = parameters->k;
  const uint8_t *rho = scratch->seeds, *sigma = scratch->seeds + SEED;
  ntt16_element *matrix = (ntt16_element *)(scratch + 1);

  sha3_job *const jobs = scratch->jobs, *end = jobs;
  end = pqs_mlkem_queue_noise(end, scratch->pke.noise, 0, 2 * k, parameters->eta1, sigma, NULL);
  end = pqs_mlkem_queue_matrix(end, matrix, rho, k, false);
  sha3_job *const last_row = end - k, *const h = last_row + 2;
  uint8_t *key_hash = private_key + offsets_of(kem).key_hash;
  insert_job(h, end++, sha3_256_job(key_hash, public_key, kem->public_key_bytes, NULL));
  h->withheld = kem->public_key_bytes;

  sha3_batch *const batch = &scratch->batch;
  pqs_sha3_begin(batch, jobs, (size_t)(end - jobs));
  for (const sha3_job *job = jobs; job < last_row; job++) pqs_sha3_run(batch, job, job->length);
  pqs_mlkem_pke_generate_s(parameters, private_key, &scratch->pke);
  for (size_t i = 0; i < k; i++) {
    if (i == k - 1) {
      h->withheld = MLKEM_POLY_BYTES + SEED;
      pqs_sha3_run(batch, NULL, 0);
    }
    pqs_mlkem_pke_generate_t(parameters, public_key, i, matrix, &scratch->pke);
  }
  memcpy(public_key + vector_bytes(kem), rho, SEED);
  h->withheld = 0;
  pqs_sha3_run(batch, NULL, 0);
}

static pqs_status generate(const pqs_kem *kem, uint8_t *public_key, uint8_t *private_key,
                           const uint8_t *random, void *workspace) {
  const mlkem_parameters *parameters = kem->parameters;
  const private_key_offsets offsets = offsets_of(kem);
  mlkem_scratch *scratch = workspace;
  const uint8_t *d = random, *z = random + SEED;

  const uint8_t k = (uint8_t)parameters->k;
  sha3_alone(hash_g(scratch->seeds, d, (byte_span){&k, parameters->is_kyber ? 0 : 1}, NULL));
  pqs_declassify(scratch->seeds, SEED);  // The matrix seed is part of the public key.
  expand_seeds(kem, public_key, private_key, scratch);
  memcpy(private_key + offsets.public_key, public_key, kem->public_key_bytes);
  memcpy(private_key + offsets.z, z, SEED);
  return PQS_OK;
}

// The modulus check of section 7.2.
NEVER_INLINE static pqs_status check_public_key(const pqs_kem *kem, const uint8_t *public_key,
                                                void *memory) {
  ntt16_element *element = &((mlkem_scratch *)memory)->pke.element;
  for (size_t offset = 0; offset < vector_bytes(kem); offset += MLKEM_POLY_BYTES) {
    pqs_mlkem_decode(element, public_key + offset, 1);
    if (!pqs_mlkem_is_reduced(element)) return PQS_UNREDUCED_KEY;
  }
  return PQS_OK;
}

// The hash check of section 7.3. The public key inside is handed out, so it gets its own check too.
static pqs_status check_private_key(const pqs_kem *kem, const uint8_t *private_key, void *memory) {
  const private_key_offsets offsets = offsets_of(kem);
  const uint8_t *public_key = private_key + offsets.public_key;
  uint8_t key_hash[SEED];
  sha3_alone(sha3_256_job(key_hash, public_key, kem->public_key_bytes, NULL));
  if (pqs_mismatch_mask(key_hash, private_key + offsets.key_hash, SEED)) {
    return PQS_KEY_HASH_MISMATCH;
  }
  return check_public_key(kem, public_key, memory);
}

// Derives (K, r) = G(message || H(ek)) and encrypts the message with r. The jobs up to `end` are
// the caller's; G waits for the job `after`, if any. All share one batch with the matrix and the
// noise.
static void derive_and_encrypt(const pqs_kem *kem, uint8_t *ciphertext, const uint8_t *public_key,
                               expansion expanded, mlkem_scratch *scratch, sha3_job *end,
                               const sha3_job *after) {
  const mlkem_parameters *parameters = kem->parameters;
  const size_t k = parameters->k;
  mlkem_expanded_key *key = expanded.memory;
  const uint8_t *r = scratch->seeds + SEED;

  const sha3_job *g = end;
  *end++ = hash_g(scratch->seeds, scratch->message, (byte_span){key->key_hash, SEED}, after);
  if (!expanded.ready) {
    end = pqs_mlkem_queue_matrix(end, key->rows, public_key + vector_bytes(kem), k, true);
    pqs_mlkem_decode(key->rows + k * k, public_key, k);
  }
  end = pqs_mlkem_queue_noise(end, scratch->pke.noise, 0, k, parameters->eta1, r, g);
  end = pqs_mlkem_queue_noise(end, scratch->pke.noise, k, 2 * k + 1, MLKEM_ETA2, r, g);
  pqs_sha3_batch(scratch->jobs, (size_t)(end - scratch->jobs));
  pqs_mlkem_pke_encrypt(parameters, ciphertext, scratch->message, key->rows, &scratch->pke);
}

static void encapsulate(const pqs_kem *kem, uint8_t *ciphertext, uint8_t *shared_secret,
                        const uint8_t *public_key, expansion expanded, const uint8_t *random,
                        void *memory) {
  const mlkem_parameters *parameters = kem->parameters;
  mlkem_scratch *scratch = memory;
  mlkem_expanded_key *key = expanded.memory;

  sha3_job *end = scratch->jobs, *last = NULL;
  if (parameters->is_kyber) {
    *end = sha3_256_job(scratch->message, random, SEED, NULL);
    last = end++;
  } else {
    memcpy(scratch->message, random, SEED);
  }
  if (!expanded.ready) {
    *end = sha3_256_job(key->key_hash, public_key, kem->public_key_bytes, last);
    last = end++;
  }
  derive_and_encrypt(kem, ciphertext, public_key, expanded, scratch, end, last);

  if (parameters->is_kyber) {
    sha3_alone(sha3_256_job(scratch->ciphertext_hash, ciphertext, kem->ciphertext_bytes, NULL));
    sha3_alone(hash_j(shared_secret, scratch->seeds, (byte_span){scratch->ciphertext_hash, SEED}));
  } else {
    memcpy(shared_secret, scratch->seeds, SEED);
  }
}

static void decapsulate(const pqs_kem *kem, uint8_t *shared_secret, const uint8_t *ciphertext,
                        const uint8_t *private_key, expansion expanded, void *memory) {
  const mlkem_parameters *parameters = kem->parameters;
  const private_key_offsets offsets = offsets_of(kem);
  const uint8_t *z = private_key + offsets.z;
  mlkem_scratch *scratch = memory;
  mlkem_expanded_key *key = expanded.memory;
  ntt16_element *s = key->rows + parameters->k * (parameters->k + 1);

  if (!expanded.ready) {
    pqs_mlkem_decode(s, private_key, parameters->k);
    memcpy(key->key_hash, private_key + offsets.key_hash, SEED);
  }
  pqs_mlkem_pke_decrypt(parameters, scratch->message, ciphertext, s, &scratch->pke);

  // ML-KEM's hash of the ciphertext is the secret for a rejection. Kyber's goes into either secret.
  const byte_span received = {ciphertext, kem->ciphertext_bytes};
  uint8_t *hash = scratch->ciphertext_hash, *secret = scratch->seeds;
  scratch->jobs[0] = parameters->is_kyber
                         ? sha3_256_job(hash, received.bytes, received.length, NULL)
                         : hash_j(hash, z, received);
  derive_and_encrypt(kem, scratch->ciphertext, private_key + offsets.public_key, expanded, scratch,
                     scratch->jobs + 1, NULL);

  const uint32_t rejected = pqs_mismatch_mask(ciphertext, scratch->ciphertext, received.length);
  pqs_copy_if(rejected, secret, parameters->is_kyber ? z : hash, SEED);
  if (parameters->is_kyber) {
    sha3_alone(hash_j(shared_secret, secret, (byte_span){hash, SEED}));
  } else {
    memcpy(shared_secret, secret, SEED);
  }
}

const pqs_kem_methods pqs_mlkem_methods = {generate, check_public_key, check_private_key,
                                           encapsulate, decapsulate};
// Round 3 has no key checks: it reduces whatever coefficients a key holds.
const pqs_kem_methods pqs_kyber_methods = {generate, NULL, NULL, encapsulate, decapsulate};
