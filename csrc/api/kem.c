#include <string.h>

#include "api/kem_methods.h"

pqs_status pqs_kem_generate(const pqs_kem *kem, uint8_t *public_key, uint8_t *private_key,
                            const uint8_t *random, void *workspace) {
  PICK_LEVEL(kem);
  const pqs_status status = kem->methods->generate(kem, public_key, private_key, random, workspace);
  pqs_clear_traces(workspace, kem->workspace_bytes - kem->keygen_unused_bytes);
  return status;
}

pqs_status pqs_kem_check_public_key(const pqs_kem *kem, const uint8_t *public_key,
                                    void *workspace) {
  PICK_LEVEL(kem);
  if (!kem->methods->check_public_key) return PQS_OK;
  const pqs_status status = kem->methods->check_public_key(kem, public_key, workspace);
  pqs_wipe(workspace, kem->scratch_bytes);
  return status;
}

pqs_status pqs_kem_load_private_key(const pqs_kem *kem, uint8_t *public_key,
                                    const uint8_t *private_key, void *cache, void *workspace) {
  PICK_LEVEL(kem);
  const size_t cache_bytes = kem->private_cache_bytes;
  const expansion expanded = pqs_open_cache(cache, cache_bytes, workspace, kem->scratch_bytes);
  const pqs_status status = kem->methods->check_private_key(kem, private_key, expanded, workspace);
  if (status == PQS_OK && public_key && kem->methods->find_public_key) {
    memcpy(public_key, kem->methods->find_public_key(kem, private_key, expanded.memory),
           kem->public_key_bytes);
  }
  pqs_close_checked_cache(cache, cache_bytes, expanded, status);
  pqs_clear_traces(workspace, kem->workspace_bytes);
  return status;
}

pqs_status pqs_kem_check_private_key(const pqs_kem *kem, const uint8_t *private_key,
                                     void *workspace) {
  return pqs_kem_load_private_key(kem, NULL, private_key, NULL, workspace);
}

void pqs_kem_encapsulate(const pqs_kem *kem, uint8_t *ciphertext, uint8_t *shared_secret,
                         const uint8_t *public_key, void *cache, const uint8_t *random,
                         void *workspace) {
  PICK_LEVEL(kem);
  const size_t cache_bytes = kem->public_cache_bytes;
  const expansion expanded = pqs_open_cache(cache, cache_bytes, workspace, kem->scratch_bytes);
  kem->methods->encapsulate(kem, ciphertext, shared_secret, public_key, expanded, random,
                            workspace);
  pqs_clear_traces(workspace, kem->scratch_bytes + pqs_close_cache(cache, cache_bytes, expanded));
}

pqs_status pqs_kem_decapsulate(const pqs_kem *kem, uint8_t *shared_secret,
                               const uint8_t *ciphertext, const uint8_t *private_key, void *cache,
                               void *workspace) {
  PICK_LEVEL(kem);
  const pqs_status status =
      kem->methods->check_ciphertext ? kem->methods->check_ciphertext(ciphertext) : PQS_OK;
  const size_t cache_bytes = kem->private_cache_bytes;
  const expansion expanded = pqs_open_cache(cache, cache_bytes, workspace, kem->scratch_bytes);
  kem->methods->decapsulate(kem, shared_secret, ciphertext, private_key, expanded, workspace);
  pqs_clear_traces(workspace, kem->scratch_bytes + pqs_close_cache(cache, cache_bytes, expanded));
  return status;
}
