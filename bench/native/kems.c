// A one-shot row checks the key, and expands it again, for every call.
#include <pq_simd/kem.h>
#include <stdlib.h>

#include "library.h"
#include "scheme_list.h"

static const pqs_kem *kem;
static uint8_t *public_key, *private_key, *new_keys, *ciphertext, *shared_secret;
static void *public_cache, *private_cache, *passing_cache, *workspace;

static void generate_into(uint8_t *public_out, uint8_t *private_out, size_t index) {
  const uint8_t *random = random_bytes(index);
  while (pqs_kem_generate(kem, public_out, private_out, random, workspace) == PQS_RETRY) {
    random = random_bytes(++index);
  }
}

static void generate(size_t index) {
  generate_into(new_keys, new_keys + kem->public_key_bytes, index);
}

static void encapsulate(size_t index) {
  if (pqs_kem_check_public_key(kem, public_key, workspace) != PQS_OK) abort();
  pqs_kem_encapsulate(kem, ciphertext, shared_secret, public_key, NULL, random_bytes(index),
                      workspace);
}

static void decapsulate(size_t index) {
  (void)index;
  if (pqs_kem_load_private_key(kem, NULL, private_key, passing_cache, workspace) != PQS_OK) abort();
  pqs_kem_decapsulate(kem, shared_secret, ciphertext, private_key, passing_cache, workspace);
  pqs_wipe(passing_cache, kem->private_cache_bytes);
}

static void decapsulate_unchecked(size_t index) {
  (void)index;
  pqs_kem_decapsulate(kem, shared_secret, ciphertext, private_key, NULL, workspace);
}

static void encapsulate_held(size_t index) {
  pqs_kem_encapsulate(kem, ciphertext, shared_secret, public_key, public_cache, random_bytes(index),
                      workspace);
}

static void decapsulate_held(size_t index) {
  (void)index;
  pqs_kem_decapsulate(kem, shared_secret, ciphertext, private_key, private_cache, workspace);
}

static void prepare(void) {
  public_key = allocate(kem->public_key_bytes);
  private_key = allocate(kem->private_key_bytes);
  new_keys = allocate(kem->public_key_bytes + kem->private_key_bytes);
  ciphertext = allocate(kem->ciphertext_bytes);
  shared_secret = allocate(kem->shared_secret_bytes);
  public_cache = allocate(kem->public_cache_bytes);
  private_cache = allocate(kem->private_cache_bytes);
  passing_cache = allocate(kem->private_cache_bytes);
  workspace = allocate(kem->workspace_bytes);
  generate_into(public_key, private_key, 0);
  encapsulate_held(0);
  decapsulate_held(0);
}

void measure_kems(void) {
  static const pqs_kem *const KEMS[] = {ALL_KEMS NULL};
  static const row ROWS[] = {
      {"keygen", generate, 1},
      {"encapsulate", encapsulate, 1},
      {"decapsulate", decapsulate, 1},
      {"decapsulate, key not checked", decapsulate_unchecked, 1},
      {"encapsulate, held key", encapsulate_held, 1},
      {"decapsulate, held key", decapsulate_held, 1},
      {0},
  };
  for (size_t i = 0; (kem = KEMS[i]); i++) measure_rows(kem->name, ROWS, prepare);
}
