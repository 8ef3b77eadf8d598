// See portable/backend/lanes.h.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <wasm_simd128.h>

#include "backend/compiler.h"

typedef v128_t vec;

#define UNARY(name, intrinsic) \
  static inline vec name(vec a) { return intrinsic(a); }
#define BINARY(name, intrinsic) \
  static inline vec name(vec a, vec b) { return intrinsic(a, b); }
#define SHIFT(name, intrinsic) \
  static inline vec name(vec a, unsigned count) { return intrinsic(a, count); }

static inline vec vec_load(const void *from) { return wasm_v128_load(from); }
static inline void vec_store(void *to, vec a) { wasm_v128_store(to, a); }
static inline vec vec_load_half(const void *from) { return wasm_v128_load64_zero(from); }
static inline void vec_store_half(void *to, vec a) { wasm_v128_store64_lane(to, a, 0); }

// V8 rebuilds a vector that it knows to be constant from immediates, at each use. It does not know
// what memory holds, so this ORs in a zero from there. The barriers hide that from LLVM.
static inline vec vec_keep(vec a) {
  static const vec ZERO = {0};
  a = wasm_v128_or(a, vec_load(keep_in_memory(&ZERO)));
  __asm__("" : "+r"(a));
  return a;
}

static inline vec vec_finish(vec a) {
  __asm__ volatile("" : "+r"(a) : : "memory");
  return a;
}

static inline vec vec_zero(void) { return wasm_i64x2_splat(0); }
BINARY(vec_and, wasm_v128_and)
BINARY(vec_or, wasm_v128_or)
BINARY(vec_xor, wasm_v128_xor)
BINARY(vec_and_not, wasm_v128_andnot)
static inline vec vec_select(vec mask, vec a, vec b) { return wasm_v128_bitselect(a, b, mask); }

#define WRAPPING_OPERATIONS(n, shape)                                               \
  static inline vec i##n##_splat(int##n##_t a) { return wasm_i##shape##_splat(a); } \
  BINARY(i##n##_add, wasm_i##shape##_add)                                           \
  BINARY(i##n##_sub, wasm_i##shape##_sub)                                           \
  SHIFT(i##n##_shift_left, wasm_i##shape##_shl)                                     \
  SHIFT(i##n##_shift_right, wasm_i##shape##_shr)                                    \
  SHIFT(u##n##_shift_right, wasm_u##shape##_shr)                                    \
  static inline int##n##_t i##n##_first(vec a) { return wasm_i##shape##_extract_lane(a, 0); }
WRAPPING_OPERATIONS(8, 8x16)
WRAPPING_OPERATIONS(16, 16x8)
WRAPPING_OPERATIONS(32, 32x4)
WRAPPING_OPERATIONS(64, 64x2)

#define ORDERED_OPERATIONS(n, shape)         \
  BINARY(i##n##_greater, wasm_i##shape##_gt) \
  BINARY(i##n##_equal, wasm_i##shape##_eq)   \
  BINARY(i##n##_min, wasm_i##shape##_min)    \
  BINARY(i##n##_max, wasm_i##shape##_max)    \
  UNARY(i##n##_abs, wasm_i##shape##_abs)     \
  static inline unsigned i##n##_sign_bits(vec a) { return wasm_i##shape##_bitmask(a); }
ORDERED_OPERATIONS(8, 8x16)
ORDERED_OPERATIONS(16, 16x8)
ORDERED_OPERATIONS(32, 32x4)

BINARY(i16_mul, wasm_i16x8_mul)
BINARY(i32_mul, wasm_i32x4_mul)
BINARY(i16_mul_round, wasm_i16x8_q15mulr_sat)
UNARY(u8_popcount, wasm_i8x16_popcnt)

// JavaScriptCore on x64 spends four instructions on any shift, so whole bytes are moved by a lookup
// and a doubling is an addition. On arm64, V8 fuses a right shift with an addition. The barriers
// stop LLVM from making that an OR or the doubling a shift, and from moving the rotation.
ALWAYS_INLINE vec u64_rotate_left(vec a, unsigned count) {
  static const uint8_t BY_A_BYTE[2][16] = {{7, 0, 1, 2, 3, 4, 5, 6, 15, 8, 9, 10, 11, 12, 13, 14},
                                           {1, 2, 3, 4, 5, 6, 7, 0, 9, 10, 11, 12, 13, 14, 15, 8}};
  if (count == 8 || count == 56) {
    return wasm_i8x16_swizzle(a, vec_load(keep_in_memory(BY_A_BYTE[count == 56])));
  }
  vec high = a;
  if (count == 1) __asm__("" : "+r"(high));
  high = count == 1 ? i64_add(high, a) : i64_shift_left(a, count);
  __asm__("" : "+r"(high));
  return vec_finish(i64_add(high, u64_shift_right(a, 64 - count)));
}
