// Eight blocks are eight vectors. Vector k holds bit k of every byte: block j is in bit j, and the
// byte of row r and column c is in byte 4r + c, so that each row is a 32-bit lane.
#include "hash/aes_ctr.h"

#include <assert.h>
#include <string.h>

#include "arith/vectors.h"
#include "backend/ciphers.h"
#include "hash/aes_sbox.h"

enum { ROUNDS = 14, BATCH_BYTES = 128, SBOX_CONSTANT = 0x63 };

typedef struct {
  vec bits[8];
} planes;

// A byte shuffle, from where each row r and column c reads.
#define SHUFFLE_ROW(from, r) from(r, 0), from(r, 1), from(r, 2), from(r, 3)
#define BYTE_SHUFFLE(from) \
  {SHUFFLE_ROW(from, 0), SHUFFLE_ROW(from, 1), SHUFFLE_ROW(from, 2), SHUFFLE_ROW(from, 3)}
#define TRANSPOSED(r, c) (4 * (c) + (r))
#define SHIFTED(r, c) (4 * (r) + ((r) + (c)) % 4)
#define LAST_COLUMN(r, c) (4 * (r) + 3)
static const uint8_t TRANSPOSE[16] = BYTE_SHUFFLE(TRANSPOSED);
static const uint8_t SHIFT_ROWS[16] = BYTE_SHUFFLE(SHIFTED);
static const uint8_t SPREAD_LAST_COLUMN[16] = BYTE_SHUFFLE(LAST_COLUMN);

// The same block eight times.
static void slice(planes *out, vec block) {
  vec rows = u8_lookup(block, vec_load(TRANSPOSE));
  for (size_t k = 8; k-- > 0; rows = i8_add(rows, rows))
    out->bits[k] = i8_greater(vec_zero(), rows);
}

// Transposes the 8 x 8 bits at each byte position, by swapping ever larger squares.
static void unslice(uint8_t *out, vec bits[8]) {
  static const int8_t LOW_PARTS[3] = {0x55, 0x33, 0x0F};
  UNROLLED (unsigned level = 0; level < 3; level++) {
    const unsigned size = 1U << level;
    const vec mask = vec_keep(i8_splat(LOW_PARTS[level]));
    UNROLLED (size_t k = 0; k < 8; k++) {
      if (k & size) continue;
      const vec change = vec_and(vec_xor(u64_shift_right(bits[k], size), bits[k + size]), mask);
      bits[k + size] = vec_xor(bits[k + size], change);
      bits[k] = vec_xor(bits[k], i64_shift_left(change, size));
    }
  }
  const vec transpose = vec_keep(vec_load(TRANSPOSE));
  UNROLLED (size_t j = 0; j < 8; j++) vec_store(out + 16 * j, u8_lookup(bits[j], transpose));
}

static void add_sbox_constant(planes *state) {
  UNROLLED (size_t k = 0; k < 8; k++) {
    if (SBOX_CONSTANT >> k & 1) state->bits[k] = vec_xor(state->bits[k], i8_splat(-1));
  }
}

static void expand_key(planes keys[ROUNDS + 1], const uint8_t key[32]) {
  const vec spread = vec_keep(vec_load(SPREAD_LAST_COLUMN));
  const vec first_row = vec_load((const int32_t[4]){-1});
  slice(&keys[0], vec_load(key));
  slice(&keys[1], vec_load(key + 16));
  for (size_t round = 2; round <= ROUNDS; round++) {
    planes word = keys[round - 1];
    sbox_without_constant(word.bits);
    add_sbox_constant(&word);
    UNROLLED (size_t k = 0; k < 8; k++) {
      vec column = u8_lookup(word.bits[k], spread), sums = keys[round - 2].bits[k];
      if (round % 2 == 0) column = vec_window(column, column, 4);  // RotWord
      sums = vec_xor(sums, i32_shift_left(sums, 8));
      sums = vec_xor(sums, i32_shift_left(sums, 16));
      keys[round].bits[k] = vec_xor(sums, column);
    }
    if (round % 2) continue;
    vec *const constant_bit = &keys[round].bits[round / 2 - 1];
    *constant_bit = vec_xor(*constant_bit, first_row);
  }
  // ShiftRows and MixColumns leave a constant byte as it is, so the keys can carry the S-box's.
  for (size_t round = 1; round <= ROUNDS; round++) add_sbox_constant(&keys[round]);
}

// Row r becomes 2 (s[r] + s[r + 1]) + s[r + 1] + (s[r + 2] + s[r + 3]). Doubling moves each plane
// up by one, and folds the top one back by x^8 = x^4 + x^3 + x + 1.
ALWAYS_INLINE void mix_columns(vec bits[8]) {
  vec pairs[8];
  UNROLLED (size_t k = 0; k < 8; k++) {
    const vec next = vec_window(bits[k], bits[k], 4);
    pairs[k] = vec_xor(bits[k], next);
    bits[k] = vec_xor(next, vec_window(pairs[k], pairs[k], 8));
  }
  UNROLLED (size_t k = 0; k < 8; k++) {
    if (k > 0) bits[k] = vec_xor(bits[k], pairs[k - 1]);
    if (0x1B >> k & 1) bits[k] = vec_xor(bits[k], pairs[7]);
  }
}

// Encrypts the eight counters from `first`, a multiple of 8 below 2^16.
static void encrypt_counters(uint8_t out[BATCH_BYTES], const planes keys[ROUNDS + 1],
                             size_t first) {
  static const uint8_t BLOCK_NUMBERS[8][16] = {{[15] = 0xAA}, {[15] = 0xCC}, {[15] = 0xF0}};
  planes counters;
  vec bits[8];
  const vec swapped = i16_splat((int16_t)(first >> 8 | first << 8));
  slice(&counters, vec_window(vec_zero(), swapped, 2));
  UNROLLED (size_t k = 0; k < 8; k++) {
    bits[k] = vec_xor(vec_or(counters.bits[k], vec_load(BLOCK_NUMBERS[k])), keys[0].bits[k]);
  }
  for (size_t round = 1; round <= ROUNDS; round++) {
    sbox_without_constant(bits);
    UNROLLED (size_t k = 0; k < 8; k++) bits[k] = u8_lookup(bits[k], vec_load(SHIFT_ROWS));
    if (round < ROUNDS) mix_columns(bits);
    UNROLLED (size_t k = 0; k < 8; k++) bits[k] = vec_xor(bits[k], keys[round].bits[k]);
  }
  unslice(out, bits);
}

void pqs_aes256_ctr(uint8_t *out, size_t length, const uint8_t key[32]) {
  assert(length <= 1 << 20);
  if (pqs_try_aes256_instructions(out, length, key)) return;
  planes keys[ROUNDS + 1];
  uint8_t partial[BATCH_BYTES];
  expand_key(keys, key);
  for (size_t done = 0; done < length; done += BATCH_BYTES) {
    const bool fits = length - done >= BATCH_BYTES;
    encrypt_counters(fits ? out + done : partial, keys, done / 16);
    if (!fits) memcpy(out + done, partial, length - done);
  }
}
