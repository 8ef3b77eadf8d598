#include "backend/ciphers.h"
#include "backend/compiler.h"
#include "backend/processor.h"
#include "backend/shuffles.h"

WITH_CRYPTO static void compress256(uint32_t state[8], const uint8_t *block,
                                    const uint64_t constants[64]) {
  uint32x4_t abcd = vld1q_u32(state), efgh = vld1q_u32(state + 4), w[16];
  UNROLLED (size_t i = 0; i < 16; i++) {
    w[i] = i < 4 ? (uint32x4_t)vrev32q_u8(vld1q_u8(block + 16 * i))
                 : vsha256su1q_u32(vsha256su0q_u32(w[i - 4], w[i - 3]), w[i - 2], w[i - 1]);
    const vec k = i32_unzip_odd(vec_load(constants + 4 * i), vec_load(constants + 4 * i + 2));
    const uint32x4_t sum = w[i] + (uint32x4_t)k, before = abcd;
    abcd = vsha256hq_u32(abcd, efgh, sum);
    efgh = vsha256h2q_u32(efgh, before, sum);
  }
  vst1q_u32(state, vld1q_u32(state) + abcd);
  vst1q_u32(state + 4, vld1q_u32(state + 4) + efgh);
}

bool pqs_try_sha256_instructions(uint32_t state[8], const uint8_t *block,
                                 const uint64_t constants[64]) {
  if (!has_sha256()) return false;
  compress256(state, block, constants);
  return true;
}

// The SHA-512 instructions come with those of SHA-3, which have a level of their own.
// NOLINTNEXTLINE(readability-non-const-parameter): only that level writes the state.
bool pqs_try_sha512_instructions(uint64_t state[8], const uint8_t *block,
                                 const uint64_t constants[80]) {
#ifdef __ARM_FEATURE_SHA512
  uint64x2_t ab = vld1q_u64(state), cd = vld1q_u64(state + 2), w[40];
  uint64x2_t ef = vld1q_u64(state + 4), gh = vld1q_u64(state + 6);
  UNROLLED (size_t i = 0; i < 40; i++) {
    w[i] = i < 8 ? (uint64x2_t)vrev64q_u8(vld1q_u8(block + 16 * i))
                 : vsha512su1q_u64(vsha512su0q_u64(w[i - 8], w[i - 7]), w[i - 1],
                                   vextq_u64(w[i - 4], w[i - 3], 1));
    const uint64x2_t sum = w[i] + vld1q_u64(constants + 2 * i);
    // T1 of two rounds, which move each pair of variables on by one place.
    const uint64x2_t t1 =
        vsha512hq_u64(vextq_u64(sum, sum, 1) + gh, vextq_u64(ef, gh, 1), vextq_u64(cd, ef, 1));
    const uint64x2_t next_ab = vsha512h2q_u64(t1, cd, ab);
    gh = ef;
    ef = cd + t1;
    cd = ab;
    ab = next_ab;
  }
  const uint64x2_t pairs[4] = {ab, cd, ef, gh};
  UNROLLED (size_t i = 0; i < 4; i++) vst1q_u64(state + 2 * i, vld1q_u64(state + 2 * i) + pairs[i]);
  return true;
#else
  (void)state, (void)block, (void)constants;
  return false;
#endif
}
