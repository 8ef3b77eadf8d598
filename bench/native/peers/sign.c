// The rows of a peer's signature scheme, whose name the build defines as SCHEME.
#include <stdlib.h>

#include "host.h"
#include "signing.h"

int keypair(uint8_t *public_key, uint8_t *private_key);
int signature(uint8_t *out, size_t *out_length, const uint8_t *message, size_t length,
              const uint8_t *private_key);
int verify(const uint8_t *in, size_t in_length, const uint8_t *message, size_t length,
           const uint8_t *public_key);

static uint8_t public_key[MAX_BYTES], private_key[MAX_BYTES], last_signature[MAX_BYTES];
static size_t first_index, signature_bytes;
static const uint8_t *last_message;

static void generate(size_t index) {
  static uint8_t new_keys[2][MAX_BYTES];
  seed_peer(index);
  if (keypair(new_keys[0], new_keys[1]) != 0) abort();
}

static void sign(size_t index) {
  seed_peer(first_index + index);
  last_message = random_bytes(first_index + index);
  if (signature(last_signature, &signature_bytes, last_message, MESSAGE_BYTES, private_key) != 0) {
    abort();
  }
}

static void verify_last(size_t index) {
  (void)index;
  if (verify(last_signature, signature_bytes, last_message, MESSAGE_BYTES, public_key) != 0)
    abort();
}

static void prepare(void) {
  first_index = first_signing_index(SCHEME);
  seed_peer(0);
  if (keypair(public_key, private_key) != 0) abort();
  sign(0);
}

void run_benchmarks(void) {
  static const row ROWS[] = {
      {"keygen", generate, 1}, {"sign", sign, TRACED_SIGNATURES}, {"verify", verify_last, 1}, {0}};
  measure_rows(SCHEME, ROWS, prepare);
}
