// See portable/backend/lanes.h.
#pragma once

#include <arm_neon.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// GCC and Clang cast between Neon types of one size without changing a bit.
typedef int16x8_t vec;

#define UNARY(name, type, intrinsic) \
  static inline vec name(vec a) { return (vec)intrinsic((type)a); }
#define BINARY(name, type, intrinsic) \
  static inline vec name(vec a, vec b) { return (vec)intrinsic((type)a, (type)b); }
// The shift intrinsics take constant counts only; the operators take any.
#define SHIFT(name, type, lane, operator) \
  static inline vec name(vec a, unsigned count) { return (vec)((type)a operator(lane) count); }

static inline vec vec_load(const void *from) { return (vec)vld1q_u8(from); }
static inline void vec_store(void *to, vec a) { vst1q_u8(to, (uint8x16_t)a); }
static inline vec vec_load_half(const void *from) {
  return (vec)vcombine_u8(vld1_u8(from), vdup_n_u8(0));
}
static inline void vec_store_half(void *to, vec a) { vst1_u8(to, vget_low_u8((uint8x16_t)a)); }

static inline vec vec_keep(vec a) { return a; }
static inline vec vec_finish(vec a) { return a; }

static inline vec vec_zero(void) { return vdupq_n_s16(0); }
BINARY(vec_and, vec, vandq_s16)
BINARY(vec_or, vec, vorrq_s16)
BINARY(vec_xor, vec, veorq_s16)
BINARY(vec_and_not, vec, vbicq_s16)
static inline vec vec_select(vec mask, vec a, vec b) { return vbslq_s16((uint16x8_t)mask, a, b); }

// Lanes wrap as unsigned numbers, for which overflow is defined.
#define WRAPPING_OPERATIONS(n, shape)                                           \
  static inline vec i##n##_splat(int##n##_t a) { return (vec)vdupq_n_s##n(a); } \
  BINARY(i##n##_add, uint##shape##_t, vaddq_u##n)                               \
  BINARY(i##n##_sub, uint##shape##_t, vsubq_u##n)                               \
  SHIFT(i##n##_shift_left, uint##shape##_t, uint##n##_t, <<)                    \
  SHIFT(i##n##_shift_right, int##shape##_t, int##n##_t, >>)                     \
  SHIFT(u##n##_shift_right, uint##shape##_t, uint##n##_t, >>)                   \
  static inline int##n##_t i##n##_first(vec a) { return vgetq_lane_s##n((int##shape##_t)a, 0); }
WRAPPING_OPERATIONS(8, 8x16)
WRAPPING_OPERATIONS(16, 16x8)
WRAPPING_OPERATIONS(32, 32x4)
WRAPPING_OPERATIONS(64, 64x2)

#define ORDERED_OPERATIONS(n, type)        \
  BINARY(i##n##_greater, type, vcgtq_s##n) \
  BINARY(i##n##_equal, type, vceqq_s##n)   \
  BINARY(i##n##_min, type, vminq_s##n)     \
  BINARY(i##n##_max, type, vmaxq_s##n)     \
  UNARY(i##n##_abs, type, vabsq_s##n)
ORDERED_OPERATIONS(8, int8x16_t)
ORDERED_OPERATIONS(16, int16x8_t)
ORDERED_OPERATIONS(32, int32x4_t)

static inline unsigned i8_sign_bits(vec a) {
  const uint8x16_t weights = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
  const uint8x16_t bits = vcltzq_s8((int8x16_t)a) & weights;
  return vaddv_u8(vget_low_u8(bits)) | (unsigned)vaddv_u8(vget_high_u8(bits)) << 8;
}
static inline unsigned i16_sign_bits(vec a) {
  return vaddvq_u16(vcltzq_s16(a) & (uint16x8_t){1, 2, 4, 8, 16, 32, 64, 128});
}
static inline unsigned i32_sign_bits(vec a) {
  return vaddvq_u32(vcltzq_s32((int32x4_t)a) & (uint32x4_t){1, 2, 4, 8});
}

BINARY(i16_mul, uint16x8_t, vmulq_u16)
BINARY(i32_mul, uint32x4_t, vmulq_u32)
BINARY(i16_mul_round, vec, vqrdmulhq_s16)
UNARY(u8_popcount, uint8x16_t, vcntq_u8)

// An addition fuses with the right shift, which GCC does not see for an OR.
static inline vec u64_rotate_left(vec a, unsigned count) {
  return i64_add(i64_shift_left(a, count), u64_shift_right(a, 64 - count));
}
