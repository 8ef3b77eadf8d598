#include "backend/ciphers.h"
#include "backend/compiler.h"
#include "backend/processor.h"
#include "backend/shuffles.h"

#define WITH_AES WITH_CRYPTO

WITH_AES static inline vec sub_bytes_of_equal_columns(vec a) {
  return (vec)vaeseq_u8((uint8x16_t)a, vdupq_n_u8(0));
}

// Here a round begins with its key.
WITH_AES static inline vec encrypt_block(vec block, const vec keys[AES256_ROUNDS + 1]) {
  uint8x16_t state = vaeseq_u8((uint8x16_t)block, (uint8x16_t)keys[0]);
  UNROLLED (size_t round = 1; round < AES256_ROUNDS; round++) {
    state = vaeseq_u8(vaesmcq_u8(state), (uint8x16_t)keys[round]);
  }
  return vec_xor((vec)state, keys[AES256_ROUNDS]);
}

#include "shared/aes_ctr_by_instructions.h"
