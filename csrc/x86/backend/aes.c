#include "backend/ciphers.h"
#include "backend/compiler.h"
#include "backend/shuffles.h"

#define WITH_AES __attribute__((target("aes")))

static bool has_aes(void) { return __builtin_cpu_supports("aes"); }

WITH_AES static inline vec sub_bytes_of_equal_columns(vec a) {
  return _mm_aesenclast_si128(a, vec_zero());
}

WITH_AES static inline vec encrypt_block(vec block, const vec keys[AES256_ROUNDS + 1]) {
  block = vec_xor(block, keys[0]);
  UNROLLED (size_t round = 1; round < AES256_ROUNDS; round++) {
    block = _mm_aesenc_si128(block, keys[round]);
  }
  return _mm_aesenclast_si128(block, keys[AES256_ROUNDS]);
}

#include "shared/aes_ctr_by_instructions.h"
