#include "arith/indexes.h"
#include "backend/ciphers.h"
#include "backend/compiler.h"
#include "backend/shuffles.h"

// The instructions want the state as two vectors, FEBA and HGDC from the lowest lane up.
__attribute__((target("sha"))) static void compress(uint32_t state[8], const uint8_t *block,
                                                    const uint64_t constants[64]) {
  const vec dcba = _mm_shuffle_epi32(vec_load(state), _MM_SHUFFLE(0, 1, 2, 3));
  const vec hgfe = _mm_shuffle_epi32(vec_load(state + 4), _MM_SHUFFLE(0, 1, 2, 3));
  const vec old_feba = i64_zip_high(hgfe, dcba), old_hgdc = i64_zip_low(hgfe, dcba);
  const vec byte_swap = vec_xor(vec_load(INDEXES8), i8_splat(3));
  vec feba = old_feba, hgdc = old_hgdc, w[16];
  UNROLLED (size_t i = 0; i < 16; i++) {
    w[i] = i < 4 ? u8_lookup(vec_load(block + 16 * i), byte_swap)
                 : _mm_sha256msg2_epu32(i32_add(_mm_sha256msg1_epu32(w[i - 4], w[i - 3]),
                                                vec_window(w[i - 2], w[i - 1], 4)),
                                        w[i - 1]);
    const vec k = i32_unzip_odd(vec_load(constants + 4 * i), vec_load(constants + 4 * i + 2));
    const vec sum = i32_add(w[i], k);
    // Two rounds turn ABEF into CDGH, so the two vectors swap roles and swap back.
    hgdc = _mm_sha256rnds2_epu32(hgdc, feba, sum);
    feba = _mm_sha256rnds2_epu32(feba, hgdc, i64_zip_high(sum, sum));
  }
  feba = i32_add(feba, old_feba);
  hgdc = i32_add(hgdc, old_hgdc);
  vec_store(state, _mm_shuffle_epi32(i64_zip_high(hgdc, feba), _MM_SHUFFLE(0, 1, 2, 3)));
  vec_store(state + 4, _mm_shuffle_epi32(i64_zip_low(hgdc, feba), _MM_SHUFFLE(0, 1, 2, 3)));
}

bool pqs_try_sha256_instructions(uint32_t state[8], const uint8_t *block,
                                 const uint64_t constants[64]) {
  if (!__builtin_cpu_supports("sha")) return false;
  compress(state, block, constants);
  return true;
}

// NOLINTNEXTLINE(readability-non-const-parameter): other back ends write the state.
bool pqs_try_sha512_instructions(uint64_t state[8], const uint8_t *block,
                                 const uint64_t constants[80]) {
  (void)state, (void)block, (void)constants;
  return false;
}
