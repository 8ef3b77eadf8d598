// See portable/backend/shuffles.h.
#pragma once

#include "backend/lanes.h"

#define ZIP_OPERATIONS(n)                     \
  BINARY(i##n##_zip_low, _mm_unpacklo_epi##n) \
  BINARY(i##n##_zip_high, _mm_unpackhi_epi##n)
ZIP_OPERATIONS(8)
ZIP_OPERATIONS(16)
ZIP_OPERATIONS(32)
ZIP_OPERATIONS(64)

// Packing saturates, so the half of each wide lane that is not wanted is cleared first.
#define UNZIP_OPERATIONS(n, wide)                                                          \
  static inline vec i##n##_unzip_even(vec a, vec b) {                                      \
    const vec low = i##wide##_splat((1 << (n)) - 1);                                       \
    return _mm_packus_epi##wide(a & low, b & low);                                         \
  }                                                                                        \
  static inline vec i##n##_unzip_odd(vec a, vec b) {                                       \
    return _mm_packus_epi##wide(u##wide##_shift_right(a, n), u##wide##_shift_right(b, n)); \
  }
UNZIP_OPERATIONS(8, 16)
UNZIP_OPERATIONS(16, 32)

static inline vec i32_unzip_even(vec a, vec b) {
  return (vec)_mm_shuffle_ps((__m128)a, (__m128)b, _MM_SHUFFLE(2, 0, 2, 0));
}
static inline vec i32_unzip_odd(vec a, vec b) {
  return (vec)_mm_shuffle_ps((__m128)a, (__m128)b, _MM_SHUFFLE(3, 1, 3, 1));
}

UNARY(i8_widen_low, _mm_cvtepi8_epi16)
UNARY(i16_widen_low, _mm_cvtepi16_epi32)
static inline vec i8_widen_high(vec a) { return i8_widen_low(i64_zip_high(a, a)); }
static inline vec i16_widen_high(vec a) { return i16_widen_low(i64_zip_high(a, a)); }

static inline vec i16_swap_pairs(vec a) {
  return _mm_shuffle_epi8(a, _mm_setr_epi8(2, 3, 0, 1, 6, 7, 4, 5, 10, 11, 8, 9, 14, 15, 12, 13));
}

#define vec_window(a, b, offset) _mm_alignr_epi8(b, a, offset)

// The instruction gives zero only where an index has its top bit set, which 16 + 0x70 has.
static inline vec u8_lookup(vec table, vec indexes) {
  return _mm_shuffle_epi8(table, _mm_adds_epu8(indexes, i8_splat(0x70)));
}
