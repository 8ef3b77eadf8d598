// Constants and parameter sets, named as in FIPS 205, section 11.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum {
  SLHDSA_W = 16,
  SLHDSA_MAX_N = 32,
  SLHDSA_MAX_K = 35,
  SLHDSA_MAX_LEN = 2 * SLHDSA_MAX_N + 3,
};

typedef struct {
  size_t n, d, h_prime, a, k, len;
  bool is_sha2;
} slhdsa_parameters;

// SHA-512 takes the place of SHA-256 above category 1, in all but F and PRF.
static inline bool uses_sha512(const slhdsa_parameters *parameters) { return parameters->n > 16; }

// Every n is at least 16. V8 would call out to C for a memcpy of unknown length.
static inline void copy_nodes(uint8_t *to, const uint8_t *from, size_t bytes) {
  for (size_t i = 0; i + 16 < bytes; i += 16) memcpy(to + i, from + i, 16);
  memcpy(to + bytes - 16, from + bytes - 16, 16);
}

// Algorithm 4, base_2b, for b up to 24.
static inline void base_2b(uint32_t *out, const uint8_t *bytes, size_t b, size_t count) {
  uint32_t total = 0;
  for (size_t i = 0, bits = 0; i < count; i++) {
    for (; bits < b; bits += 8) total = total << 8 | *bytes++;
    bits -= b;
    out[i] = total >> bits & ((1U << b) - 1);
  }
}
