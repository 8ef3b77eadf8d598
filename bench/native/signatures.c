// A one-shot row expands the key again for every call. No peer checks a private key before it
// signs, so that check has a row of its own.
#include <pq_simd/signature.h>
#include <stdlib.h>
#include <string.h>

#include "library.h"
#include "scheme_list.h"
#include "signing.h"

static const pqs_signature *scheme;
static uint8_t *public_key, *private_key, *new_keys, *signature;
static void *public_cache, *private_cache, *workspace;
static size_t first_index;
// What `signature` signs.
static pqs_message message;

static void expect_ok(pqs_status status) {
  if (status != PQS_OK) abort();
}

static bool is_named(const char *family) {
  return strncmp(scheme->name, family, strlen(family)) == 0;
}

static void generate(size_t index) {
  pqs_signature_generate(scheme, new_keys, new_keys + scheme->public_key_bytes, random_bytes(index),
                         workspace);
}

static void check_private_key(size_t index) {
  (void)index;
  expect_ok(pqs_signature_check_private_key(scheme, new_keys, private_key, NULL, workspace));
}

// Like its peers, Dilithium signs deterministically.
static void sign_with(void *cache, size_t index) {
  message = (pqs_message){random_bytes(first_index + index), MESSAGE_BYTES};
  const uint8_t *random = is_named("Dilithium") ? NULL : message.bytes;
  expect_ok(pqs_signature_sign(scheme, signature, &message, private_key, cache, random, workspace));
}

static void verify_with(void *cache, size_t index) {
  (void)index;
  expect_ok(pqs_signature_verify(scheme, signature, &message, public_key, cache, workspace));
}

static void sign(size_t index) { sign_with(NULL, index); }
static void verify(size_t index) { verify_with(NULL, index); }
static void sign_held(size_t index) { sign_with(private_cache, index); }
static void verify_held(size_t index) { verify_with(public_cache, index); }

static void prepare(void) {
  public_key = allocate(scheme->public_key_bytes);
  private_key = allocate(scheme->private_key_bytes);
  new_keys = allocate(scheme->public_key_bytes + scheme->private_key_bytes);
  signature = allocate(scheme->signature_bytes);
  public_cache = allocate(scheme->public_cache_bytes);
  private_cache = allocate(scheme->private_cache_bytes);
  workspace = allocate(scheme->workspace_bytes);
  first_index = first_signing_index(scheme->name);
  pqs_signature_generate(scheme, public_key, private_key, random_bytes(0), workspace);
  sign_held(0);
  verify_held(0);
}

void measure_signatures(void) {
  static const pqs_signature *const SCHEMES[] = {ALL_SIGNATURES NULL};
  for (size_t i = 0; (scheme = SCHEMES[i]); i++) {
    // The calls whose number of attempts varies. The others all cost the same.
    const size_t signatures = is_named("ML-DSA") || is_named("Dilithium") ? TRACED_SIGNATURES : 1;
    const size_t keys = is_named("Falcon") ? 2 : 1;
    const row rows[] = {
        {"keygen", generate, keys},
        {"check a private key", check_private_key, 1},
        {"sign", sign, signatures},
        {"verify", verify, 1},
        {"sign, held key", sign_held, signatures},
        {"verify, held key", verify_held, 1},
        {0},
    };
    measure_rows(scheme->name, rows, prepare);
  }
}
