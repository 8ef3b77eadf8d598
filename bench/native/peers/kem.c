// The rows of a peer's KEM, whose name the build defines as SCHEME.
#include <stdlib.h>
#include <string.h>

#include "host.h"

int keypair(uint8_t *public_key, uint8_t *private_key);
int enc(uint8_t *ciphertext, uint8_t *shared_secret, const uint8_t *public_key);
int dec(uint8_t *shared_secret, const uint8_t *ciphertext, const uint8_t *private_key);

static uint8_t public_key[MAX_BYTES], private_key[MAX_BYTES], ciphertext[MAX_BYTES];
static uint8_t sent[32], received[32];

static void generate(size_t index) {
  static uint8_t new_keys[2][MAX_BYTES];
  seed_peer(index);
  if (keypair(new_keys[0], new_keys[1]) != 0) abort();
}

static void encapsulate(size_t index) {
  seed_peer(index);
  if (enc(ciphertext, sent, public_key) != 0) abort();
}

static void decapsulate(size_t index) {
  (void)index;
  if (dec(received, ciphertext, private_key) != 0) abort();
}

static void prepare(void) {
  seed_peer(0);
  if (keypair(public_key, private_key) != 0) abort();
  encapsulate(0);
  decapsulate(0);
  if (memcmp(sent, received, sizeof sent) != 0) abort();
}

void run_benchmarks(void) {
  static const row ROWS[] = {{"keygen", generate, 1},
                             {"encapsulate", encapsulate, 1},
                             {"decapsulate", decapsulate, 1},
                             {0}};
  measure_rows(SCHEME, ROWS, prepare);
}
