// What the peers' C expects of its host.
#include <stddef.h>
#include <stdint.h>
#include <string.h>

__attribute__((import_module("host"), import_name("fillRandom"))) void fill_random(uint8_t *,
                                                                                   size_t);

// Randomness is pooled, which pq-simd never does, so that a peer that draws in many small pieces is
// not charged a call into the platform for each.
static uint8_t pool[65536];
static size_t left;

int PQCLEAN_randombytes(uint8_t *output, size_t length) {
  if (left < length) fill_random(pool, left = sizeof pool);
  left -= length;
  memcpy(output, pool + left, length);
  return 0;
}

int RAND_bytes(uint8_t *output, size_t length) { return !PQCLEAN_randombytes(output, length); }

void OPENSSL_cleanse(void *bytes, size_t length) {
  memset(bytes, 0, length);
  __asm__ volatile("" : : "r"(bytes) : "memory");
}

_Noreturn void exit(int status) { __builtin_trap(); }
