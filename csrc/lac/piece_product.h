// Products of two pieces. The second has its coefficients reversed, so that the first acts as a
// Hankel matrix, whose columns are windows of its coefficients. With a = (lo, hi), its blocks are
// H0 = (lo, hi), H1 = (hi, -lo) and -H0, and one level of Karatsuba is
//
//   | H0  H1 | | s0 |   | H0 (s0 - s1) + (H1 + H0) s1 |
//   | H1 -H0 | | s1 | = | H0 (s0 - s1) + (H1 - H0) s0 |
#pragma once

#include "arith/toeplitz16.h"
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

// A Hankel block times half of s is a Toeplitz block times that half read backwards.
ALWAYS_INLINE void add_block(sums16 sums[2], const int16_t *block, const int16_t *half) {
  add_toeplitz16(sums, block + HALF_PIECE, half + HALF_PIECE - 2, -1);
}

// Gives -a * s / 2^16 mod q: reversing s multiplies by y^31, and windows that start at coefficient
// 1 make that y^32.
ALWAYS_INLINE void multiply_pieces(lac_piece *out, const lac_piece *a, const lac_piece *s,
                                   const piece_sums *halves, vec q_inverse, vec q) {
  sums16 shared[2] = {zero_sums(), zero_sums()};
  add_block(shared, a->coefficients, halves->difference);
  UNROLLED (size_t half = 0; half < 2; half++) {
    sums16 sums[2] = {shared[0], shared[1]};
    add_block(sums, halves->blocks + HALF_PIECE * half, s->coefficients + HALF_PIECE * (1 - half));
    UNROLLED (size_t i = 0; i < 2; i++) {
      store_piece(out, 2 * half + i, sums16_reduce(sums[i], q_inverse, q));
    }
  }
}
