// See portable/backend/lanes.h. This back end needs SSE4.1.
#pragma once

#include <immintrin.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef __m128i vec;

// A vector as GCC and Clang see it. They choose the instructions for its operators and shuffles,
// which gives them the best of whichever extensions are on.
#define LANES_OF(type) type __attribute__((vector_size(16)))

#define UNARY(name, intrinsic) \
  static inline vec name(vec a) { return intrinsic(a); }
#define BINARY(name, intrinsic) \
  static inline vec name(vec a, vec b) { return intrinsic(a, b); }
#define SHIFT(name, lane, operator) \
  static inline vec name(vec a, unsigned count) { return (vec)((LANES_OF(lane))a operator count); }

static inline vec vec_load(const void *from) { return _mm_loadu_si128(from); }
static inline void vec_store(void *to, vec a) { _mm_storeu_si128(to, a); }
static inline vec vec_load_half(const void *from) { return _mm_loadl_epi64(from); }
static inline void vec_store_half(void *to, vec a) { _mm_storel_epi64(to, a); }

static inline vec vec_keep(vec a) { return a; }
static inline vec vec_finish(vec a) { return a; }

static inline vec vec_zero(void) { return _mm_setzero_si128(); }
static inline vec vec_and(vec a, vec b) { return a & b; }
static inline vec vec_or(vec a, vec b) { return a | b; }
static inline vec vec_xor(vec a, vec b) { return a ^ b; }
static inline vec vec_and_not(vec a, vec b) { return a & ~b; }
static inline vec vec_select(vec mask, vec a, vec b) { return (a & mask) | (b & ~mask); }

#define WRAPPING_OPERATIONS(n, splat)                               \
  static inline vec i##n##_splat(int##n##_t a) { return splat(a); } \
  BINARY(i##n##_add, _mm_add_epi##n)                                \
  BINARY(i##n##_sub, _mm_sub_epi##n)                                \
  SHIFT(i##n##_shift_left, uint##n##_t, <<)                         \
  SHIFT(i##n##_shift_right, int##n##_t, >>)                         \
  SHIFT(u##n##_shift_right, uint##n##_t, >>)                        \
  static inline int##n##_t i##n##_first(vec a) { return ((LANES_OF(int##n##_t))a)[0]; }
WRAPPING_OPERATIONS(8, _mm_set1_epi8)
WRAPPING_OPERATIONS(16, _mm_set1_epi16)
WRAPPING_OPERATIONS(32, _mm_set1_epi32)
WRAPPING_OPERATIONS(64, _mm_set1_epi64x)

#define ORDERED_OPERATIONS(n)              \
  BINARY(i##n##_greater, _mm_cmpgt_epi##n) \
  BINARY(i##n##_equal, _mm_cmpeq_epi##n)   \
  BINARY(i##n##_min, _mm_min_epi##n)       \
  BINARY(i##n##_max, _mm_max_epi##n)       \
  UNARY(i##n##_abs, _mm_abs_epi##n)
ORDERED_OPERATIONS(8)
ORDERED_OPERATIONS(16)
ORDERED_OPERATIONS(32)

static inline unsigned i8_sign_bits(vec a) { return (unsigned)_mm_movemask_epi8(a); }
static inline unsigned i16_sign_bits(vec a) { return i8_sign_bits(_mm_packs_epi16(a, vec_zero())); }
static inline unsigned i32_sign_bits(vec a) { return (unsigned)_mm_movemask_ps((__m128)a); }

BINARY(i16_mul, _mm_mullo_epi16)
BINARY(i32_mul, _mm_mullo_epi32)
BINARY(i16_mul_round, _mm_mulhrs_epi16)

static inline vec u8_popcount(vec a) {
  const vec weights = _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
  const vec nibble = i8_splat(15);
  return i8_add(_mm_shuffle_epi8(weights, a & nibble),
                _mm_shuffle_epi8(weights, u16_shift_right(a, 4) & nibble));
}

static inline vec u64_rotate_left(vec a, unsigned count) {
  return i64_shift_left(a, count) | u64_shift_right(a, 64 - count);
}
