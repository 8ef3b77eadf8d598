#include "host.h"

#include <string.h>

static const uint8_t *unread;

void seed_peer(size_t index) { unread = random_bytes(index); }

int PQCLEAN_randombytes(uint8_t *output, size_t length) {
  memcpy(output, unread, length);
  unread += length;
  return 0;
}

int RAND_bytes(uint8_t *output, size_t length) { return !PQCLEAN_randombytes(output, length); }

void OPENSSL_cleanse(void *bytes, size_t length) { explicit_bzero(bytes, length); }

// AWS-LC's record of the CPU: Neon, and none of the cores that get another Keccak.
uint32_t OPENSSL_armcap_P = 1;

void FIPS_service_indicator_lock_state(void) {}
void FIPS_service_indicator_unlock_state(void) {}
void FIPS_service_indicator_update_state(void) {}
