#include "arith/secret.h"

uint32_t pqs_mismatch_mask(const uint8_t *a, const uint8_t *b, size_t bytes) {
  vec differences = vec_zero();
  size_t i = 0;
  for (; i + 16 <= bytes; i += 16) {
    differences = vec_or(differences, vec_xor(vec_load(a + i), vec_load(b + i)));
  }
  uint32_t any = any_bits(differences);
  for (; i < bytes; i++) any |= a[i] ^ b[i];
  return nonzero_mask(any);
}

void pqs_copy_if(uint32_t mask, uint8_t *to, const uint8_t *from, size_t bytes) {
  mask = value_barrier(mask);
  for (size_t i = 0; i < bytes; i++) to[i] ^= (uint8_t)(mask & (to[i] ^ from[i]));
}
