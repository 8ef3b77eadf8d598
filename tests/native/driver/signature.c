// Serves the signature API, as kem.c serves the KEM API.
#include "driver/protocol.h"
#include "scheme_list.h"

// Half of the keys go without a cache. The others fill one, and then read it.
static bool uses_cache(const uint8_t *key) { return key[1] % 2; }

static const pqs_signature *find_scheme(const char *name) {
  static const pqs_signature *const SCHEMES[] = {ALL_SIGNATURES NULL};
  const pqs_signature *const *scheme = SCHEMES;
  while (*scheme && strcmp((*scheme)->name, name) != 0) scheme++;
  CHECK(*scheme);
  return *scheme;
}

static pqs_message read_message(void) {
  pqs_message message = {0};
  message.bytes = read_any_field(&message.length);
  return message;
}

static void generate(const pqs_signature *scheme, void *workspace) {
  const uint8_t *random = read_bytes(scheme->keygen_random_bytes);
  uint8_t *public_key = dirty_buffer(scheme->public_key_bytes);
  uint8_t *private_key = dirty_buffer(scheme->private_key_bytes);
  pqs_signature_generate(scheme, public_key, private_key, random, workspace);
  write_bytes(public_key, scheme->public_key_bytes);
  write_bytes(private_key, scheme->private_key_bytes);
}

// Empty randomness asks for a deterministic signature.
static void sign(const pqs_signature *scheme, void *workspace) {
  const uint8_t *key = read_bytes(scheme->private_key_bytes);
  const pqs_message message = read_message(), random = read_message();
  CHECK(random.length == 0 || random.length == scheme->sign_random_bytes);
  uint8_t *signature = dirty_buffer(scheme->signature_bytes), *cache = NULL;
  if (uses_cache(key)) {
    cache = request_buffer(scheme->private_cache_bytes);
    uint8_t *public_key = dirty_buffer(scheme->public_key_bytes);
    CHECK(pqs_signature_check_private_key(scheme, public_key, key, cache, workspace) == PQS_OK);
  }
  CHECK(pqs_signature_sign(scheme, signature, &message, key, cache,
                           random.length ? random.bytes : NULL, workspace) == PQS_OK);
  write_bytes(signature, scheme->signature_bytes);
}

static void verify(const pqs_signature *scheme, void *workspace) {
  const uint8_t *key = read_bytes(scheme->public_key_bytes);
  const uint8_t *signature = read_bytes(scheme->signature_bytes);
  const pqs_message message = read_message();
  uint8_t *cache = uses_cache(key) ? request_buffer(scheme->public_cache_bytes) : NULL;
  const pqs_status status =
      pqs_signature_verify(scheme, signature, &message, key, cache, workspace);
  if (cache)
    CHECK(pqs_signature_verify(scheme, signature, &message, key, cache, workspace) == status);
  write_number(status);
}

int main(void) {
  for (;;) {
    const pqs_signature *scheme = find_scheme(read_text());
    const char *function = read_text();
    uint8_t *workspace = dirty_buffer(scheme->workspace_bytes);
    if (strcmp(function, "generate") == 0) {
      generate(scheme, workspace);
    } else if (strcmp(function, "sign") == 0) {
      sign(scheme, workspace);
    } else if (strcmp(function, "verify") == 0) {
      verify(scheme, workspace);
    } else {
      write_number(scheme->keygen_random_bytes);
      write_number(scheme->sign_random_bytes);
      write_number(scheme->min_signature_bytes);
      write_number(scheme->signature_bytes);
    }
    check_wiped(workspace, scheme->workspace_bytes);
    finish_reply();
  }
}
