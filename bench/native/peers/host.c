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

// AWS-LC's records of the processor. The build defines the bits for Arm; on x86-64 it may use all.
uint32_t OPENSSL_armcap_P = ARM_CAPABILITIES;
uint32_t OPENSSL_ia32cap_P[4] = {UINT32_MAX, UINT32_MAX, UINT32_MAX, UINT32_MAX};

void FIPS_service_indicator_lock_state(void) {}
void FIPS_service_indicator_unlock_state(void) {}
void FIPS_service_indicator_update_state(void) {}
