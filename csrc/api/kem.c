#include "api/kem_methods.h"

static void clear_after_use(const pqs_kem *kem, const void *cache, void *workspace) {
  pqs_clear_traces(workspace, cache ? kem->scratch_bytes : kem->workspace_bytes);
}

pqs_status pqs_kem_generate(const pqs_kem *kem, uint8_t *public_key, uint8_t *private_key,
                            const uint8_t *random, void *workspace) {
  const pqs_status status = kem->methods->generate(kem, public_key, private_key, random, workspace);
  pqs_clear_traces(workspace, kem->workspace_bytes - kem->keygen_unused_bytes);
  return status;
}

pqs_status pqs_kem_check_public_key(const pqs_kem *kem, const uint8_t *public_key,
                                    void *workspace) {
  if (!kem->methods->check_public_key) return PQS_OK;
  const pqs_status status = kem->methods->check_public_key(kem, public_key, workspace);
  pqs_wipe(workspace, kem->scratch_bytes);
  return status;
}

pqs_status pqs_kem_check_private_key(const pqs_kem *kem, const uint8_t *private_key,
                                     void *workspace) {
  if (!kem->methods->check_private_key) return PQS_OK;
  const pqs_status status = kem->methods->check_private_key(kem, private_key, workspace);
  pqs_clear_traces(workspace, kem->scratch_bytes);
  return status;
}

void pqs_kem_encapsulate(const pqs_kem *kem, uint8_t *ciphertext, uint8_t *shared_secret,
                         const uint8_t *public_key, void *cache, const uint8_t *random,
                         void *workspace) {
  const expansion expanded =
      pqs_open_cache(cache, kem->public_cache_bytes, workspace, kem->scratch_bytes);
  kem->methods->encapsulate(kem, ciphertext, shared_secret, public_key, expanded, random,
                            workspace);
  clear_after_use(kem, cache, workspace);
}

void pqs_kem_decapsulate(const pqs_kem *kem, uint8_t *shared_secret, const uint8_t *ciphertext,
                         const uint8_t *private_key, void *cache, void *workspace) {
  const expansion expanded =
      pqs_open_cache(cache, kem->private_cache_bytes, workspace, kem->scratch_bytes);
  kem->methods->decapsulate(kem, shared_secret, ciphertext, private_key, expanded, workspace);
  clear_after_use(kem, cache, workspace);
}
