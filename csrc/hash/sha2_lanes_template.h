// The part of sha2_template.h that hashes one block in each lane of a vector.
#include "backend/transpose.h"

enum { LANES = sizeof(vec) / sizeof(word) };

ALWAYS_INLINE vec rotate_lanes(vec x, unsigned count) {
  return vec_xor(SHIFT_RIGHT(x, count), LANE(shift_left)(x, WORD_BITS - count));
}

ALWAYS_INLINE vec big_sigma_lanes(vec x, unsigned a, unsigned b, unsigned c) {
  return vec_xor(vec_xor(rotate_lanes(x, a), rotate_lanes(x, b)), rotate_lanes(x, c));
}

ALWAYS_INLINE vec small_sigma_lanes(vec x, unsigned a, unsigned b, unsigned c) {
  return vec_xor(vec_xor(rotate_lanes(x, a), rotate_lanes(x, b)), SHIFT_RIGHT(x, c));
}

// From 16 bytes of each block to LANES words of all blocks, or back.
ALWAYS_INLINE void transpose_words(vec v[LANES]) {
  if (LANES == 4) {
    i32_transpose(v);
  } else {
    const vec low = i64_zip_low(v[0], v[1]);
    v[1] = i64_zip_high(v[0], v[1]);
    v[0] = low;
  }
}

// Eight rounds, which also extend the schedule unless they are among the last sixteen.
ALWAYS_INLINE void eight_rounds(vec v[8], vec *b_xor_c, vec *w, const uint64_t *constants,
                                bool extends) {
  UNROLLED (size_t i = 0; i < 8; i++) {
    const vec a = v[(8 - i) % 8], b = v[(9 - i) % 8];
    const vec e = v[(12 - i) % 8], f = v[(13 - i) % 8], g = v[(14 - i) % 8];
    vec *const d = &v[(11 - i) % 8], *const h = &v[(15 - i) % 8];
    // Each sum takes last what depends on the round before. The barriers keep that order.
    const vec constant = LANE(splat)((signed_word)narrow(constants[i]));
    const vec known = vec_finish(LANE(add)(LANE(add)(w[i], constant), *h));
    const vec chosen = vec_finish(LANE(add)(known, vec_select(e, f, g)));
    const vec t1 = vec_finish(LANE(add)(chosen, big_sigma_lanes(e, BIG_SIGMA1)));
    const vec a_xor_b = vec_finish(vec_xor(a, b));
    const vec majority = vec_xor(b, vec_and(a_xor_b, *b_xor_c));
    *b_xor_c = a_xor_b;
    *d = vec_finish(LANE(add)(*d, t1));
    *h = vec_finish(LANE(add)(t1, vec_finish(LANE(add)(majority, big_sigma_lanes(a, BIG_SIGMA0)))));
    if (!extends) continue;
    w[i + 16] = LANE(add)(LANE(add)(w[i], small_sigma_lanes(w[i + 1], SMALL_SIGMA0)),
                          LANE(add)(w[i + 9], small_sigma_lanes(w[i + 14], SMALL_SIGMA1)));
  }
}

static bool try_instructions_on_each(uint8_t *digests, const word start[8], const uint8_t *blocks) {
  for (size_t lane = 0; lane < LANES; lane++) {
    word state[8];
    memcpy(state, start, sizeof state);
    if (!TRY_INSTRUCTIONS(state, blocks + BLOCK_BYTES * lane, SHA2_ROUND_CONSTANTS)) return false;
    swap_bytes(digests + sizeof state * lane, state, sizeof state);
  }
  return true;
}

void NAMED(_finish_lanes)(uint8_t *digests, const sha2_stream *start, const uint8_t *blocks) {
  const word *const state = start->STATE;
  if (try_instructions_on_each(digests, state, blocks)) return;
  const vec reversal = vec_keep(vec_xor(vec_load(INDEXES8), i8_splat(sizeof(word) - 1)));
  vec schedule[ROUNDS], v[8];
  for (size_t first = 0; first < 16; first += LANES) {
    vec words[LANES];
    UNROLLED (size_t lane = 0; lane < LANES; lane++) {
      words[lane] =
          u8_lookup(vec_load(blocks + BLOCK_BYTES * lane + sizeof(word) * first), reversal);
    }
    transpose_words(words);
    UNROLLED (size_t i = 0; i < LANES; i++) schedule[first + i] = words[i];
  }
  UNROLLED (size_t i = 0; i < 8; i++) v[i] = LANE(splat)((signed_word)state[i]);
  vec b_xor_c = vec_xor(v[1], v[2]);
  size_t round = 0;
  for (; round < ROUNDS - 16; round += 8)
    eight_rounds(v, &b_xor_c, schedule + round, SHA2_ROUND_CONSTANTS + round, true);
  for (; round < ROUNDS; round += 8)
    eight_rounds(v, &b_xor_c, schedule + round, SHA2_ROUND_CONSTANTS + round, false);
  UNROLLED (size_t i = 0; i < 8; i++) v[i] = LANE(add)(v[i], LANE(splat)((signed_word)state[i]));
  UNROLLED (size_t first = 0; first < 8; first += LANES) {
    transpose_words(v + first);
    UNROLLED (size_t lane = 0; lane < LANES; lane++) {
      vec_store(digests + sizeof(word) * (8 * lane + first), u8_lookup(v[first + lane], reversal));
    }
  }
}
