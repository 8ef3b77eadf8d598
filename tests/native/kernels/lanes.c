// Each operation of the back end against the scalar expression that defines it.
#include <string.h>

#include "backend/dot16.h"
#include "backend/shuffles.h"
#include "check.h"

typedef union {
  int8_t i8[16];
  uint8_t u8[16];
  int16_t i16[8];
  uint16_t u16[8];
  int32_t i32[4];
  uint32_t u32[4];
  int64_t i64[2];
  uint64_t u64[2];
} lanes;

// The operands, as lanes and as vectors.
static lanes a, b, both[2];
static vec x, y;

#define EXPECT(n, result, expression)                                                          \
  do {                                                                                         \
    lanes actual;                                                                              \
    vec_store(&actual, result);                                                                \
    for (size_t i = 0; i < 128 / (n); i++) CHECK(actual.u##n[i] == (uint##n##_t)(expression)); \
  } while (0)

#define DEFINE_CHECKS(n)                                                  \
  static void check_wrapping##n(unsigned count) {                         \
    EXPECT(n, i##n##_splat(i##n##_first(x)), a.i##n[0]);                  \
    EXPECT(n, i##n##_add(x, y), a.u##n[i] + b.u##n[i]);                   \
    EXPECT(n, i##n##_sub(x, y), a.u##n[i] - b.u##n[i]);                   \
    EXPECT(n, i##n##_shift_left(x, count), (uint64_t)a.u##n[i] << count); \
    EXPECT(n, i##n##_shift_right(x, count), a.i##n[i] >> count);          \
    EXPECT(n, u##n##_shift_right(x, count), a.u##n[i] >> count);          \
    EXPECT(n, i##n##_zip_low(x, y), both[i % 2].u##n[i / 2]);             \
    EXPECT(n, i##n##_zip_high(x, y), both[i % 2].u##n[64 / (n) + i / 2]); \
  }
DEFINE_CHECKS(8)
DEFINE_CHECKS(16)
DEFINE_CHECKS(32)
DEFINE_CHECKS(64)

#define DEFINE_NARROW_CHECKS(n)                                                          \
  static void check_narrow##n(void) {                                                    \
    EXPECT(n, i##n##_greater(x, y), -(a.i##n[i] > b.i##n[i]));                           \
    EXPECT(n, i##n##_equal(x, y), -(a.i##n[i] == b.i##n[i]));                            \
    EXPECT(n, i##n##_min(x, y), both[a.i##n[i] > b.i##n[i]].i##n[i]);                    \
    EXPECT(n, i##n##_max(x, y), both[a.i##n[i] < b.i##n[i]].i##n[i]);                    \
    EXPECT(n, i##n##_abs(x), llabs(a.i##n[i]));                                          \
    EXPECT(n, u##n##_shift_right(x, (n) - 1), i##n##_sign_bits(x) >> i & 1);             \
    EXPECT(n, i##n##_unzip_even(x, y), both[i * (n) / 64].u##n[2 * i % (128 / (n))]);    \
    EXPECT(n, i##n##_unzip_odd(x, y), both[i * (n) / 64].u##n[2 * i % (128 / (n)) + 1]); \
  }
DEFINE_NARROW_CHECKS(8)
DEFINE_NARROW_CHECKS(16)
DEFINE_NARROW_CHECKS(32)

static void check_bits(unsigned count) {
  EXPECT(64, vec_and(x, y), a.u64[i] & b.u64[i]);
  EXPECT(64, vec_or(vec_keep(x), vec_zero()), a.u64[i]);
  EXPECT(64, vec_xor(x, y), a.u64[i] ^ b.u64[i]);
  EXPECT(64, vec_and_not(x, y), a.u64[i] & ~b.u64[i]);
  EXPECT(64, vec_select(x, y, x), a.u64[i] & b.u64[i]);
  EXPECT(64, vec_select(x, x, y), a.u64[i] | b.u64[i]);
  EXPECT(64, u64_rotate_left(x, count), a.u64[i] << count | a.u64[i] >> (64 - count));
  EXPECT(8, u8_popcount(x), __builtin_popcount(a.u8[i]));
}

static void check_moves(void) {
  EXPECT(64, vec_load_half(&a), i ? 0 : a.u64[0]);
  lanes half = b;
  vec_store_half(&half, x);
  CHECK(half.u64[0] == a.u64[0] && half.u64[1] == b.u64[1]);
  EXPECT(16, i8_widen_low(x), a.i8[i]);
  EXPECT(16, i8_widen_high(x), a.i8[8 + i]);
  EXPECT(32, i16_widen_low(x), a.i16[i]);
  EXPECT(32, i16_widen_high(x), a.i16[4 + i]);
  EXPECT(16, i16_swap_pairs(x), a.u16[i ^ 1]);
  EXPECT(8, vec_window(x, y, 5), both[(i + 5) / 16].u8[(i + 5) % 16]);
  EXPECT(8, u8_lookup(x, y), b.u8[i] < 16 ? a.u8[b.u8[i]] : 0);
}

static void check_products(void) {
  EXPECT(16, i16_mul(x, y), a.i16[i] * b.i16[i]);
  EXPECT(32, i32_mul(x, y), a.u32[i] * b.u32[i]);
  EXPECT(16, i16_mul_round(x, vec_or(y, i16_splat(1))), (a.i16[i] * (b.i16[i] | 1) + 16384) >> 15);
  EXPECT(32, dot16_total(dot16_add(dot16(x, y), y, x)),
         2 * ((int64_t)a.i16[2 * i] * b.i16[2 * i] + (int64_t)a.i16[2 * i + 1] * b.i16[2 * i + 1]));
}

// Odd trials use only a few bytes, so that extreme and equal lanes are common.
static lanes random_lanes(unsigned trial) {
  static const uint8_t EDGES[] = {0x00, 0x0F, 0x10, 0x7F, 0x80, 0xFF};
  lanes result;
  random_bytes(&result, sizeof result);
  for (size_t i = 0; i < 16 && trial % 2; i++) result.u8[i] = EDGES[result.u8[i] % sizeof EDGES];
  return result;
}

int main(void) {
  for (unsigned trial = 0; trial < 4000; trial++) {
    both[0] = a = random_lanes(trial);
    both[1] = b = random_lanes(trial);
    x = vec_load(&a);
    y = vec_load(&b);
    const unsigned count = next_random();
    check_wrapping8(count % 8);
    check_wrapping16(count % 16);
    check_wrapping32(count % 32);
    check_wrapping64(count % 64);
    check_narrow8();
    check_narrow16();
    check_narrow32();
    check_bits(1 + count % 63);
    check_moves();
    check_products();
  }
}
