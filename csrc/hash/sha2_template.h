// SHA-2, included once for each word size. The including file defines `word`, ROUNDS, the counts of
// the four sigma functions, STATE, TRY_INSTRUCTIONS, and NAMED, which gives the functions their
// names. LANE and SHIFT_RIGHT name the operations on lanes of that size.
#include <string.h>

#include "arith/indexes.h"
#include "backend/ciphers.h"
#include "backend/compiler.h"
#include "backend/shuffles.h"
#include "hash/sha2.h"
#include "hash/sha2_tables.h"

enum { WORD_BITS = 8 * sizeof(word), BLOCK_BYTES = 16 * sizeof(word) };

// The constants of SHA-256 are the high halves of those of SHA-512.
static word narrow(uint64_t constant) { return (word)(constant >> (64 - WORD_BITS)); }

static word rotate(word x, unsigned count) { return x >> count | x << (WORD_BITS - count); }

ALWAYS_INLINE word big_sigma(word x, unsigned a, unsigned b, unsigned c) {
  return rotate(x, a) ^ rotate(x, b) ^ rotate(x, c);
}

ALWAYS_INLINE word small_sigma(word x, unsigned a, unsigned b, unsigned c) {
  return rotate(x, a) ^ rotate(x, b) ^ x >> c;
}

// Between big-endian bytes and words. WebAssembly has no scalar byte swap.
static void swap_bytes(void *out, const void *in, size_t length) {
  const vec reversal = vec_keep(vec_xor(vec_load(INDEXES8), i8_splat(sizeof(word) - 1)));
  for (size_t i = 0; i < length; i += 16) {
    vec_store((uint8_t *)out + i, u8_lookup(vec_load((const uint8_t *)in + i), reversal));
  }
}

// Eight rounds at a time bring the variables back to their places, so none has to move.
NEVER_INLINE static void compress(word state[8], const uint8_t *block) {
  if (TRY_INSTRUCTIONS(state, block, SHA2_ROUND_CONSTANTS)) return;
  word schedule[ROUNDS], v[8];
  swap_bytes(schedule, block, BLOCK_BYTES);
  UNROLLED (size_t i = 0; i < 8; i++) v[i] = state[i];
  for (size_t round = 0; round < ROUNDS; round += 8) {
    word *const w = schedule + round;
    UNROLLED (size_t i = 0; i < 8; i++) {
      const word a = v[(8 - i) % 8], b = v[(9 - i) % 8], c = v[(10 - i) % 8];
      const word e = v[(12 - i) % 8], f = v[(13 - i) % 8], g = v[(14 - i) % 8];
      word *const d = &v[(11 - i) % 8], *const h = &v[(15 - i) % 8];
      *h += w[i] + narrow(SHA2_ROUND_CONSTANTS[round + i]) + (g ^ (e & (f ^ g))) +
            big_sigma(e, BIG_SIGMA1);
      *d += *h;
      *h += (b ^ ((a ^ b) & (b ^ c))) + big_sigma(a, BIG_SIGMA0);
    }
    if (round + 16 >= ROUNDS) continue;
    UNROLLED (size_t i = 0; i < 8; i++) {
      w[i + 16] = w[i] + small_sigma(w[i + 1], SMALL_SIGMA0) + w[i + 9] +
                  small_sigma(w[i + 14], SMALL_SIGMA1);
    }
  }
  UNROLLED (size_t i = 0; i < 8; i++) state[i] += v[i];
}

void NAMED(_absorb)(sha2_stream *stream, const uint8_t *bytes, size_t length) {
  word *const state = stream->STATE;
  for (size_t i = 0; stream->total == 0 && i < 8; i++) state[i] = narrow(SHA2_INITIAL_STATE[i]);
  for (size_t step = 0; length > 0; length -= step, bytes += step, stream->total += step) {
    const size_t filled = stream->total % BLOCK_BYTES;
    step = length < BLOCK_BYTES - filled ? length : BLOCK_BYTES - filled;
    if (step < BLOCK_BYTES) memcpy(stream->block + filled, bytes, step);
    if (filled + step == BLOCK_BYTES) compress(state, filled ? stream->block : bytes);
  }
}

void NAMED(_finish)(sha2_stream *stream, uint8_t out[8 * sizeof(word)]) {
  uint8_t *const block = stream->block;
  const size_t filled = stream->total % BLOCK_BYTES;
  memset(block + filled, 0, BLOCK_BYTES - filled);
  block[filled] = 0x80;
  if (filled >= BLOCK_BYTES - 2 * sizeof(word)) {
    compress(stream->STATE, block);
    memset(block, 0, BLOCK_BYTES);
  }
  for (size_t i = 0; i < 8; i++) block[BLOCK_BYTES - 1 - i] = (uint8_t)(8 * stream->total >> 8 * i);
  compress(stream->STATE, block);
  swap_bytes(out, stream->STATE, 8 * sizeof(word));
}

void NAMED()(uint8_t out[8 * sizeof(word)], const byte_span *parts, size_t count) {
  sha2_stream stream;
  stream.total = 0;
  for (size_t i = 0; i < count; i++) NAMED(_absorb)(&stream, parts[i].bytes, parts[i].length);
  NAMED(_finish)(&stream, out);
}

#include "hash/sha2_lanes_template.h"
