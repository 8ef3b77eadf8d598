#include "lac/sample.h"

#include <assert.h>
#include <string.h>

#include "arith/indexes.h"
#include "arith/secret.h"
#include "arith/vectors.h"
#include "hash/aes_ctr.h"
#include "hash/sha2.h"

void pqs_lac_sample_uniform(uint8_t *out, size_t n, const uint8_t seed[LAC_SEED_BYTES],
                            size_t link_bytes) {
  uint8_t spares[32];
  size_t used = 0;
  pqs_aes256_ctr(out, n, seed);
  pqs_sha256(spares, &(byte_span){seed, LAC_SEED_BYTES}, 1);
  for (size_t i = 0; i < n; i++) {
    while (out[i] >= LAC_Q) {
      if (used == link_bytes) {
        pqs_sha256(spares, &(byte_span){spares, link_bytes}, 1);
        used = 0;
      }
      out[i] = spares[used++];
    }
  }
}

// Step p of the shuffle swaps entry p with the next word that is p or more. An accepted word goes
// in the low half of its entry, and the number of words rejected before it in the high half.
// Returns the number of steps so far.
static uint32_t accept_words(const lac_parameters *parameters, lac_sample_scratch *scratch,
                             uint32_t steps) {
  const uint32_t last_index = (uint32_t)parameters->n - 1, weight = (uint32_t)parameters->weight;
  uint32_t rejected = 0;
  memset(scratch->entries, 0, sizeof scratch->entries);
  for (size_t i = 0; i < parameters->words; i++) {
    const uint32_t word = scratch->words[i] & last_index;
    const uint32_t accept = value_barrier(((steps - 1 - word) & (steps - weight)) >> 31);
    scratch->entries[i] = (word | rejected << 16) & (0 - accept);
    steps += accept;
    rejected += 1 - accept;
  }
  return steps;
}

// Closes the gaps: each entry moves left by its high half, one bit of that at a time. Starting from
// the lowest bit, no two entries ever meet.
static void compact(uint32_t *entries, size_t count) {
  for (uint32_t distance = 1; distance < LAC_MAX_REJECTIONS; distance *= 2) {
    const vec bit = i32_splat((int32_t)(distance << 16));
    for (size_t i = 0; i < count; i += 4) {
      const vec here = vec_load(entries + i), ahead = vec_load(entries + i + distance);
      vec_store(entries + i, vec_or(vec_and_not(here, i32_equal(vec_and(here, bit), bit)),
                                    vec_and(ahead, i32_equal(vec_and(ahead, bit), bit))));
    }
  }
}

// Step j takes what lies at swaps[j], so follow that place back through the earlier steps: where
// step i swapped it, it held what lay at i. A place is always above i, so it is never i itself.
static void undo_swaps(int16_t *positions, const int16_t *swaps, size_t weight) {
  enum { VECTORS = 8, BLOCK = 8 * VECTORS };
  const vec indexes = vec_keep(vec_load(INDEXES16)), eight = vec_keep(i16_splat(8));
  for (size_t first = 0; first < weight; first += BLOCK) {
    vec places[VECTORS];
    load_vectors(places, VECTORS, swaps + first, 1);
    for (size_t i = first + BLOCK; i-- > 0;) {
      const vec swapped = i16_splat(swaps[i]), change = vec_xor(swapped, i16_splat((int16_t)i));
      if (i < first) {
        UNROLLED (size_t v = 0; v < VECTORS; v++) {
          places[v] = vec_xor(places[v], vec_and(i16_equal(places[v], swapped), change));
        }
        continue;
      }
      vec step = i16_splat((int16_t)(i - first));  // counted from the first lane of vector v
      UNROLLED (size_t v = 0; v < VECTORS; v++) {
        const vec moved = vec_and(i16_equal(places[v], swapped), i16_greater(indexes, step));
        places[v] = vec_xor(places[v], vec_and(moved, change));
        step = i16_sub(step, eight);
      }
    }
    store_vectors(positions + first, 1, places, VECTORS);
  }
}

void pqs_lac_sample_positions(const lac_parameters *parameters, int16_t *positions,
                              const uint8_t seed[LAC_SEED_BYTES], lac_sample_scratch *scratch) {
  const size_t weight = parameters->weight;
  assert(parameters->words <= LAC_MAX_REJECTIONS + weight - 1);
  for (uint32_t done = 0;;) {
    pqs_aes256_ctr((uint8_t *)scratch->words, 2 * parameters->words, seed);
    uint32_t steps = accept_words(parameters, scratch, done);
    // It is the full weight for all but one seed in 2^130.
    pqs_declassify(&steps, sizeof steps);
    compact(scratch->entries, parameters->words);
    for (size_t i = done; i < steps; i++) scratch->swaps[i] = (int16_t)scratch->entries[i - done];
    if (steps == weight) break;
    done = steps;
    seed = (const uint8_t *)scratch->words;
  }
  undo_swaps(positions, scratch->swaps, weight);
}

enum { MAP_VECTORS = LAC_MAX_N / 128 };

// Position 128 v + 16 b + i is bit b of byte i of vector v. Each position is offered to every byte.
ALWAYS_INLINE void mark_positions(vec *map, size_t vectors, const int16_t *positions,
                                  size_t count) {
  vec names[MAP_VECTORS], marks[MAP_VECTORS];
  UNROLLED (size_t v = 0; v < vectors; v++) {
    names[v] = vec_keep(i8_add(vec_load(INDEXES8), i8_splat((int8_t)(16 * v))));
    marks[v] = vec_zero();
  }
  for (size_t i = 0; i < count; i++) {
    const uint32_t position = (uint16_t)positions[i];
    const vec name = i8_splat((int8_t)((position >> 7 << 4) | (position & 15)));
    const vec bit = i8_splat((int8_t)(1U << (position >> 4 & 7)));
    UNROLLED (size_t v = 0; v < vectors; v++)
      marks[v] = vec_or(marks[v], vec_and(i8_equal(names[v], name), bit));
  }
  store_vectors(map, 1, marks, vectors);
}

void pqs_lac_place_signs(const lac_parameters *parameters, int8_t *poly, const int16_t *positions) {
  const size_t n = parameters->n, half = parameters->weight / 2;
  vec maps[2][MAP_VECTORS];
  for (size_t sign = 0; sign < 2; sign++) {
    if (n == LAC_MAX_N) {
      mark_positions(maps[sign], MAP_VECTORS, positions + half * sign, half);
    } else {
      mark_positions(maps[sign], MAP_VECTORS / 2, positions + half * sign, half);
    }
  }
  for (size_t v = 0; v < n / 128; v++) {
    vec plus = maps[0][v], minus = maps[1][v];
    for (size_t bit = 8; bit-- > 0; plus = i8_add(plus, plus), minus = i8_add(minus, minus)) {
      vec_store(poly + 128 * v + 16 * bit,
                i8_sub(i8_greater(vec_zero(), minus), i8_greater(vec_zero(), plus)));
    }
  }
}
