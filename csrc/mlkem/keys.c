#include "mlkem/keys.h"

#include <string.h>

#include "api/key_offsets.h"
#include "api/verdict.h"
#include "mlkem/encode.h"
#include "mlkem/hashes.h"

enum { SEED = MLKEM_SEED_BYTES };

static size_t k_of(const pqs_kem *kem) { return ((const mlkem_parameters *)kem->parameters)->k; }

void pqs_mlkem_keygen(const pqs_kem *kem, uint8_t *ek, uint8_t *dk, const uint8_t *seed,
                      byte_span d_suffix, void *workspace) {
  const private_key_offsets offsets = offsets_of(kem);
  const uint8_t *d = seed, *z = seed + SEED;
  mlkem_scratch *scratch = workspace;
  ntt16_element *a_hat = (ntt16_element *)(scratch + 1);

  // Steps 1 and 2.
  sha3_alone(hash_g(scratch->g_output, d, d_suffix, NULL));
  pqs_kpke_keygen(kem->parameters, ek, dk, dk + offsets.key_hash, scratch->g_output, a_hat,
                  &scratch->pke);
  // Step 3: dk = dk_PKE || ek || H(ek) || z.
  memcpy(dk + offsets.public_key, ek, kem->public_key_bytes);
  memcpy(dk + offsets.z, z, SEED);
}

void pqs_mlkem_decode_dk(const pqs_kem *kem, mlkem_expanded_key *key, const uint8_t *dk) {
  const private_key_offsets offsets = offsets_of(kem);
  const size_t k = k_of(kem);
  pqs_mlkem_decode(key->rows + s_hat_index(k), dk, k);
  memcpy(key->h, dk + offsets.key_hash, SEED);
  memcpy(key->z, dk + offsets.z, SEED);
}

void pqs_mlkem_expand_new_dk(const pqs_kem *kem, mlkem_expanded_key *key, const uint8_t *dk,
                             const void *workspace) {
  const size_t k = k_of(kem);
  const ntt16_element *a_hat = (const ntt16_element *)((const mlkem_scratch *)workspace + 1);
  for (size_t i = 0; i < k; i++) {
    for (size_t j = 0; j < k; j++) key->rows[k * i + j] = a_hat[k * j + i];
  }
  pqs_mlkem_decode(key->rows + t_hat_index(k), dk + offsets_of(kem).public_key, k);
  pqs_mlkem_decode_dk(kem, key, dk);
}

NEVER_INLINE pqs_status pqs_mlkem_check_ek(const pqs_kem *kem, const uint8_t *ek, void *scratch) {
  ntt16_element *t_hat = ((mlkem_scratch *)scratch)->pke.elements;
  for (size_t i = 0; i < k_of(kem); i++) {
    pqs_mlkem_decode(t_hat, ek + MLKEM_POLY_BYTES * i, 1);
    if (!pqs_mlkem_is_reduced(t_hat)) return PQS_UNREDUCED_KEY;
  }
  return PQS_OK;
}

pqs_status pqs_mlkem_check_dk(const pqs_kem *kem, const uint8_t *dk, expansion expanded,
                              void *workspace) {
  const private_key_offsets offsets = offsets_of(kem);
  const uint8_t *ek = dk + offsets.public_key;
  mlkem_scratch *scratch = workspace;
  mlkem_sponges *const sponges = &scratch->pke.sponges;
  mlkem_expanded_key *key = expanded.memory;

  uint8_t test[SEED];
  clear_queue(sponges);
  enqueue(&sponges->queue, hash_h(test, ek, kem->public_key_bytes, NULL));
  if (!expanded.ready) {
    pqs_mlkem_decode_dk(kem, key, dk);
    pqs_kpke_expand_ek(k_of(kem), key->rows, ek, sponges);
  }
  run_queue(&sponges->queue);

  if (reveal_mismatch(test, dk + offsets.key_hash, SEED)) return PQS_KEY_HASH_MISMATCH;
  if (kem->methods->check_public_key && pqs_mlkem_check_ek(kem, ek, scratch) != PQS_OK) {
    return PQS_UNREDUCED_KEY;
  }
  const uint32_t faults = pqs_kpke_check_keys(kem->parameters, key->rows, &scratch->pke);
  return reveal_fault(faults) ? PQS_INCONSISTENT_KEY : PQS_OK;
}

bool pqs_mlkem_extend_cache(const pqs_kem *kem, void *cache, const uint8_t *dk) {
  mlkem_expanded_key *key = (mlkem_expanded_key *)((uint8_t *)cache + CACHE_HEADER_BYTES);
  if (reveal_mismatch(key->h, dk + offsets_of(kem).key_hash, SEED)) return false;
  pqs_mlkem_decode_dk(kem, key, dk);
  return true;
}

pqs_status pqs_mlkem_generate_cached(const pqs_kem *kem, uint8_t *ek, uint8_t *dk,
                                     const uint8_t *seed, void *cache, void *workspace) {
  const expansion expanded =
      pqs_open_cache(cache, kem->private_cache_bytes, workspace, kem->scratch_bytes);
  kem->methods->generate(kem, ek, dk, seed, workspace);
  pqs_mlkem_expand_new_dk(kem, expanded.memory, dk, workspace);
  pqs_close_cache(cache, kem->private_cache_bytes, expanded);
  pqs_clear_traces(workspace, kem->workspace_bytes);
  return PQS_OK;
}
