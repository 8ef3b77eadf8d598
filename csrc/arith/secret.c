#include "arith/secret.h"

#include "backend/compiler.h"
#include "backend/lanes.h"

uint32_t pqs_mismatch_mask(const uint8_t *a, const uint8_t *b, size_t bytes) {
  vec differences = vec_zero();
  size_t i = 0;
  for (; i + 16 <= bytes; i += 16) {
    differences = vec_or(differences, vec_xor(vec_load(a + i), vec_load(b + i)));
  }
  uint32_t any = i8_sign_bits(i8_equal(differences, vec_zero())) ^ 0xFFFF;
  for (; i < bytes; i++) any |= a[i] ^ b[i];
  return 0 - ((0 - value_barrier(any)) >> 31);
}

void pqs_copy_if(uint32_t mask, uint8_t *to, const uint8_t *from, size_t bytes) {
  mask = value_barrier(mask);
  for (size_t i = 0; i < bytes; i++) to[i] ^= (uint8_t)(mask & (to[i] ^ from[i]));
}

NEVER_INLINE void pqs_declassify(const void *value, size_t bytes) {
  memory_barrier((const uint8_t *)value + bytes);
}
