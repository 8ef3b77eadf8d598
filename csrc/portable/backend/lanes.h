// Lane-wise operations on 128-bit vectors. The headers of this plain C back end are the definition
// of the interface; the other back ends must give the same bits.
//
// A name starts with the lane type it reads. Arithmetic wraps. Comparisons give all ones or zero in
// each lane. Shift counts are below the lane width, and public.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef union {
  int8_t i8[16];
  uint8_t u8[16];
  int16_t i16[8];
  uint16_t u16[8];
  int32_t i32[4];
  uint32_t u32[4];
  int64_t i64[2];
  uint64_t u64[2];
  double f64[2];
} vec;

#define LANE_COUNT(bits) (128 / (bits))
// Defines a function whose result has `expression`, in terms of `i`, in lane i.
#define LANEWISE(name, parameters, bits, expression)    \
  static inline vec name parameters {                   \
    vec result;                                         \
    for (size_t i = 0; i < LANE_COUNT(bits); i++)       \
      result.u##bits[i] = (uint##bits##_t)(expression); \
    return result;                                      \
  }

// Addresses need no alignment.
static inline vec vec_load(const void *from) {
  vec result;
  memcpy(&result, from, sizeof result);
  return result;
}
static inline void vec_store(void *to, vec a) { memcpy(to, &a, sizeof a); }

// Eight bytes; the high half of a load is zero.
static inline vec vec_load_half(const void *from) {
  vec result = {0};
  memcpy(&result, from, 8);
  return result;
}
static inline void vec_store_half(void *to, vec a) { memcpy(to, &a, 8); }

// The identity. Around a constant, it asks that the constant be built once and kept.
static inline vec vec_keep(vec a) { return a; }

// The identity. It asks that the value be computed before any later load, which frees the registers
// of its operands.
static inline vec vec_finish(vec a) { return a; }

LANEWISE(vec_zero, (void), 64, 0)
LANEWISE(vec_and, (vec a, vec b), 64, a.u64[i] & b.u64[i])
LANEWISE(vec_or, (vec a, vec b), 64, a.u64[i] | b.u64[i])
LANEWISE(vec_xor, (vec a, vec b), 64, a.u64[i] ^ b.u64[i])
LANEWISE(vec_and_not, (vec a, vec b), 64, a.u64[i] & ~b.u64[i])
// Bits of a where the mask is set, and of b elsewhere.
LANEWISE(vec_select, (vec mask, vec a, vec b), 64,
         (a.u64[i] & mask.u64[i]) | (b.u64[i] & ~mask.u64[i]))

#define WRAPPING_OPERATIONS(n)                                                          \
  LANEWISE(i##n##_splat, (int##n##_t a), n, a)                                          \
  LANEWISE(i##n##_add, (vec a, vec b), n, a.u##n[i] + b.u##n[i])                        \
  LANEWISE(i##n##_sub, (vec a, vec b), n, a.u##n[i] - b.u##n[i])                        \
  LANEWISE(i##n##_shift_left, (vec a, unsigned count), n, (uint64_t)a.u##n[i] << count) \
  LANEWISE(i##n##_shift_right, (vec a, unsigned count), n, a.i##n[i] >> count)          \
  LANEWISE(u##n##_shift_right, (vec a, unsigned count), n, a.u##n[i] >> count)          \
  static inline int##n##_t i##n##_first(vec a) { return a.i##n[0]; }
WRAPPING_OPERATIONS(8)
WRAPPING_OPERATIONS(16)
WRAPPING_OPERATIONS(32)
WRAPPING_OPERATIONS(64)

// All ones where a < b. There is no comparison for a compiler to turn into a branch.
static inline int64_t less_mask(int64_t a, int64_t b) { return (a - b) >> 63; }

// sign_bits gathers the sign of lane i in bit i.
#define ORDERED_OPERATIONS(n)                                                                   \
  LANEWISE(i##n##_greater, (vec a, vec b), n, less_mask(b.i##n[i], a.i##n[i]))                  \
  LANEWISE(i##n##_equal, (vec a, vec b), n, less_mask(a.u##n[i] ^ b.u##n[i], 1))                \
  static inline vec i##n##_min(vec a, vec b) { return vec_select(i##n##_greater(a, b), b, a); } \
  static inline vec i##n##_max(vec a, vec b) { return vec_select(i##n##_greater(a, b), a, b); } \
  static inline vec i##n##_abs(vec a) { return i##n##_max(a, i##n##_sub(vec_zero(), a)); }      \
  static inline unsigned i##n##_sign_bits(vec a) {                                              \
    unsigned bits = 0;                                                                          \
    for (size_t i = 0; i < LANE_COUNT(n); i++) bits |= (unsigned)(a.u##n[i] >> ((n) - 1)) << i; \
    return bits;                                                                                \
  }
ORDERED_OPERATIONS(8)
ORDERED_OPERATIONS(16)
ORDERED_OPERATIONS(32)

LANEWISE(i16_mul, (vec a, vec b), 16, a.i16[i] * b.i16[i])
LANEWISE(i32_mul, (vec a, vec b), 32, a.u32[i] * b.u32[i])
// a * b / 2^15, rounded half up. a and b must not both be -2^15.
LANEWISE(i16_mul_round, (vec a, vec b), 16, (a.i16[i] * b.i16[i] + (1 << 14)) >> 15)

static inline unsigned byte_popcount(unsigned byte) {
  unsigned count = 0;
  for (unsigned bit = 0; bit < 8; bit++) count += byte >> bit & 1;
  return count;
}
LANEWISE(u8_popcount, (vec a), 8, byte_popcount(a.u8[i]))

// 0 < count < 64.
LANEWISE(u64_rotate_left, (vec a, unsigned count), 64, a.u64[i] << count | a.u64[i] >> (64 - count))
