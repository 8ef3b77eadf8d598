// Batcher's merge exchange (Knuth, algorithm 5.2.2M). Its round p, a falling power of two, merges
// the words whose index has bit p clear with those that have it set. The two kinds are kept in two
// arrays, so that every layer compares one run of memory with another and needs no shuffle.
// INT32_MAX fills both arrays up; it never moves, so a loop may stop anywhere past the last word.
#include "arith/sort32.h"

#include <string.h>

#include "arith/vectors.h"

enum { LANES = 4, BLOCK_VECTORS = SORT32_BLOCK / LANES };

ALWAYS_INLINE void store_ordered(int32_t *low, int32_t *high, vec a, vec b) {
  vec_store(low, i32_min(a, b));
  vec_store(high, i32_max(a, b));
}

// How many indexes below `count` have bit p clear.
static size_t clear_count(size_t count, size_t p) {
  const size_t rest = count & (2 * p - 1);
  return (count - rest) / 2 + (rest < p ? rest : p);
}

// Both of these regroup the words from bit 2p to bit p, and compare clear[i] with set[i].
static void start_wide_round(int32_t *clear, int32_t *set, size_t length, size_t p) {
  for (size_t start = 0; start < length; start += 2 * p) {
    for (size_t i = start; i < start + p; i += LANES) {
      const vec a = vec_load(clear + i), b = vec_load(clear + i + p);
      const vec c = vec_load(set + i), d = vec_load(set + i + p);
      store_ordered(clear + i, set + i, a, b);
      store_ordered(clear + i + p, set + i + p, c, d);
    }
  }
}

ALWAYS_INLINE void start_narrow_round(int32_t *clear, int32_t *set, size_t length, size_t p) {
  for (size_t i = 0; i < length; i += LANES) {
    vec pair[2] = {vec_load(clear + i), vec_load(set + i)};
    if (p == 1) riffle32(pair);
    store_ordered(clear + i, set + i, i64_zip_low(pair[0], pair[1]),
                  i64_zip_high(pair[0], pair[1]));
  }
}

// Compares set[i] with clear[i + d] for d = far, far / 2, ..., near. A block of `set` stays in
// registers for all of them: each word of `clear` still meets its partners in that order.
static void compare_at_distances(int32_t *clear, int32_t *set, size_t length, size_t far,
                                 size_t near) {
  for (size_t i = 0; i + near < length; i += SORT32_BLOCK) {
    while (i + far >= length) far /= 2;
    vec low[BLOCK_VECTORS];
    load_vectors(low, BLOCK_VECTORS, set + i, 1);
    for (size_t d = far; d >= near; d /= 2) {
      vec high[BLOCK_VECTORS];
      load_vectors(high, BLOCK_VECTORS, clear + i + d, 1);
      UNROLLED (size_t k = 0; k < BLOCK_VECTORS; k++) {
        vec_store(clear + i + d + LANES * k, i32_max(low[k], high[k]));
        low[k] = i32_min(low[k], high[k]);
      }
    }
    store_vectors(set + i, 1, low, BLOCK_VECTORS);
  }
}

// The first round, with p = half, straight from the input.
static void spread(int32_t *clear, int32_t *set, const int32_t *words, size_t count, size_t half) {
  const size_t first = count < half ? count : half;
  const vec filler = vec_keep(i32_splat(INT32_MAX));
  for (size_t i = 0; i < 2 * (half + SORT32_BLOCK); i += LANES) vec_store(clear + i, filler);
  memcpy(clear, words, sizeof *words * first);
  memcpy(set, words + first, sizeof *words * (count - first));
  for (size_t i = 0; first + i < count; i += LANES) {
    store_ordered(clear + i, set + i, vec_load(clear + i), vec_load(set + i));
  }
}

static void gather(int32_t *words, size_t count, const int32_t *even, const int32_t *odd) {
  size_t i = 0;
  for (; i + 8 <= count; i += 8) {
    vec pair[2] = {vec_load(even + i / 2), vec_load(odd + i / 2)};
    riffle32(pair);
    store_vectors(words + i, 1, pair, 2);
  }
  for (; i < count; i++) words[i] = (i % 2 ? odd : even)[i / 2];
}

void pqs_sort32(int32_t *words, size_t count, int32_t *scratch) {
  size_t half = SORT32_BLOCK;
  while (2 * half < count) half *= 2;
  int32_t *clear = scratch, *set = scratch + half + SORT32_BLOCK;

  spread(clear, set, words, count, half);
  for (size_t p = half / 2; p > 0; p /= 2) {
    const size_t length = clear_count(count, p);
    if (p >= LANES) {
      start_wide_round(clear, set, length, p);
    } else if (p == 2) {
      start_narrow_round(clear, set, length, 2);
    } else {
      start_narrow_round(clear, set, length, 1);
    }
    compare_at_distances(clear, set, length, half / 2, p > LANES ? p : LANES);
    // These get a pass each, because a load that straddles two recent stores must wait for them.
    for (size_t d = LANES / 2; d >= p; d /= 2) compare_at_distances(clear, set, length, d, d);
  }
  gather(words, count, clear, set);
}
