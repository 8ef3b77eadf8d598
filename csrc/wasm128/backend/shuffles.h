// See portable/backend/shuffles.h. Engines match the zip, unzip and window patterns to native
// instructions; any other constant shuffle costs them a mask as well.
#pragma once

#include "backend/lanes.h"

#define SHUFFLE(name, shape, ...) \
  static inline vec name(vec a, vec b) { return wasm_##shape##_shuffle(a, b, __VA_ARGS__); }

SHUFFLE(i8_zip_low, i8x16, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23)
SHUFFLE(i8_zip_high, i8x16, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31)
SHUFFLE(i16_zip_low, i16x8, 0, 8, 1, 9, 2, 10, 3, 11)
SHUFFLE(i16_zip_high, i16x8, 4, 12, 5, 13, 6, 14, 7, 15)
SHUFFLE(i32_zip_low, i32x4, 0, 4, 1, 5)
SHUFFLE(i32_zip_high, i32x4, 2, 6, 3, 7)
SHUFFLE(i64_zip_low, i64x2, 0, 2)
SHUFFLE(i64_zip_high, i64x2, 1, 3)
SHUFFLE(i8_unzip_even, i8x16, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30)
SHUFFLE(i8_unzip_odd, i8x16, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31)
SHUFFLE(i16_unzip_even, i16x8, 0, 2, 4, 6, 8, 10, 12, 14)
SHUFFLE(i16_unzip_odd, i16x8, 1, 3, 5, 7, 9, 11, 13, 15)
SHUFFLE(i32_unzip_even, i32x4, 0, 2, 4, 6)
SHUFFLE(i32_unzip_odd, i32x4, 1, 3, 5, 7)

UNARY(i8_widen_low, wasm_i16x8_extend_low_i8x16)
UNARY(i8_widen_high, wasm_i16x8_extend_high_i8x16)
UNARY(i16_widen_low, wasm_i32x4_extend_low_i16x8)
UNARY(i16_widen_high, wasm_i32x4_extend_high_i16x8)

static inline vec i16_swap_pairs(vec a) { return wasm_i16x8_shuffle(a, a, 1, 0, 3, 2, 5, 4, 7, 6); }

#define FOUR_FROM(n) (n), (n) + 1, (n) + 2, (n) + 3
#define SHUFFLE_BYTES(...) wasm_i8x16_shuffle(__VA_ARGS__)
#define vec_window(a, b, offset)                                                           \
  SHUFFLE_BYTES(a, b, FOUR_FROM(offset), FOUR_FROM((offset) + 4), FOUR_FROM((offset) + 8), \
                FOUR_FROM((offset) + 12))

BINARY(u8_lookup, wasm_i8x16_swizzle)
