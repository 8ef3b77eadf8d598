// Products of two pieces. The second has its coefficients reversed, so that the first acts as a
// Hankel matrix, whose columns are windows of its coefficients. With a = (lo, hi), its blocks are
// H0 = (lo, hi), H1 = (hi, -lo) and -H0, and one level of Karatsuba is
//
//   | H0  H1 | | s0 |   | H0 (s0 - s1) + (H1 + H0) s1 |
//   | H1 -H0 | | s1 | = | H0 (s0 - s1) + (H1 - H0) s0 |
#pragma once

#include "backend/sums16.h"
#include "lac/nussbaumer.h"

enum { HALF_PIECE = PIECE_N / 2 };

typedef struct {
  // hi + lo, hi - lo and -hi - lo. The first two are H1 + H0, and the last two H1 - H0.
  alignas(16) int16_t blocks[3 * HALF_PIECE];
  int16_t difference[HALF_PIECE];
} piece_sums;

ALWAYS_INLINE void add_piece_halves(piece_sums *out, const lac_piece *a, const lac_piece *s) {
  UNROLLED (size_t i = 0; i < 2; i++) {
    const vec low = load_piece(a, i), high = load_piece(a, 2 + i), sum = i16_add(high, low);
    const vec blocks[3] = {sum, i16_sub(high, low), i16_sub(vec_zero(), sum)};
    store_vectors(out->blocks + 8 * i, 2, blocks, 3);
    vec_store(out->difference + 8 * i, i16_sub(load_piece(s, i), load_piece(s, 2 + i)));
  }
}

// Adds columns 0, 1, 8 and 9 of a block, times those coefficients of s, or starts the sums there.
ALWAYS_INLINE void add_columns(sums16 sums[2], const int16_t *block, const int16_t *s,
                               bool is_first) {
  const lane_pairs low = load_splat_pair(s), high = load_splat_pair(s + 8);
  UNROLLED (size_t i = 0; i < 2; i++) {
    const lane_pairs columns = load_neighbours(block + 8 * i + 1);
    sums[i] = is_first ? sums16_mul(columns, low) : sums16_mul_add(sums[i], columns, low);
    sums[i] = sums16_mul_add(sums[i], load_neighbours(block + 8 * i + 9), high);
  }
}

// Gives -a * s / 2^16 mod q: reversing s multiplies by y^31, and windows that start at coefficient
// 1 make that y^32. Unrolling the inner loops would let the optimizer regroup the sums, and spill.
ALWAYS_INLINE void multiply_pieces(lac_piece *out, const lac_piece *a, const lac_piece *s,
                                   const piece_sums *halves, vec q_inverse, vec q) {
  sums16 shared[2];
  add_columns(shared, a->coefficients, halves->difference, true);
  for (size_t j = 2; j < 8; j += 2) {
    add_columns(shared, a->coefficients + j, halves->difference + j, false);
  }
  UNROLLED (size_t half = 0; half < 2; half++) {
    const int16_t *block = halves->blocks + HALF_PIECE * half;
    const int16_t *factors = s->coefficients + HALF_PIECE * (1 - half);
    sums16 sums[2] = {shared[0], shared[1]};
    for (size_t j = 0; j < 8; j += 2) add_columns(sums, block + j, factors + j, false);
    UNROLLED (size_t i = 0; i < 2; i++) {
      store_piece(out, 2 * half + i, sums16_reduce(sums[i], q_inverse, q));
    }
  }
}
