// A point of a transform sums at most 32 pieces, so a coefficient of a product of points is at most
// 32 * (32 * 255) * 32, which reduces to POINT_BOUND. The inverse transform and the fold add up 128
// of those, which just fits a lane.
#include "lac/multiply.h"

#include "arith/bounds.h"
#include "backend/transpose.h"

enum { POINT_BOUND = (32 * 32 * 255 * 32 + LAC_Q * (1 << 15)) >> 16 };

// Coefficient m * j + i becomes coefficient j of piece i or, for a ternary polynomial, 31 - j.
// Bytes are transposed in pairs.
ALWAYS_INLINE void split(lac_piece *pieces, const uint8_t *poly, size_t m, bool is_ternary) {
  for (size_t first = 0; first < m; first += 16) {
    for (size_t v = 0; v < PIECE_VECTORS; v++) {
      vec pairs[8];
      UNROLLED (size_t lane = 0; lane < 8; lane++) {
        const size_t j = 8 * v + lane;
        pairs[lane] = vec_load(poly + m * (is_ternary ? PIECE_N - 1 - j : j) + first);
      }
      i16_transpose(pairs);
      UNROLLED (size_t i = 0; i < 16; i++) {
        const vec top = i % 2 ? pairs[i / 2] : i16_shift_left(pairs[i / 2], 8);
        // The first pass rotates by whole vectors, so the repeated one can be left out.
        vec_store(pieces[first + i].coefficients + 8 * v,
                  is_ternary ? i16_shift_right(top, 8) : u16_shift_right(top, 8));
      }
    }
  }
}

void pqs_lac_make_matrix(lac_matrix *out, const uint8_t *poly, size_t n,
                         lac_multiply_scratch *scratch) {
  split(scratch->pieces, poly, n / PIECE_N, false);
  pqs_lac_transform_half(out->points, scratch->pieces, 2 * n / PIECE_N);
}

void pqs_lac_make_vector(lac_vector *out, const int8_t *poly, size_t n,
                         lac_multiply_scratch *scratch) {
  split(scratch->pieces, (const uint8_t *)poly, n / PIECE_N, true);
  pqs_lac_transform_half(out->points, scratch->pieces, 2 * n / PIECE_N);
}

// Reversing the vector's pieces turned y into 1 / y, which negated the indexes of its points. The
// inverse transform wants them negated too. The sums come in a pass of their own, because a load
// that spans two recent stores stalls.
NEVER_INLINE static void multiply_points(const lac_piece *a, const lac_piece *s, size_t count,
                                         lac_multiply_scratch *scratch) {
  const vec q = vec_keep(vec_load(pqs_lac_modulus.q));
  const vec q_inverse = vec_keep(vec_load(pqs_lac_modulus.q_inverse));
  for (size_t k = 0; k < count; k++) {
    add_piece_halves(&scratch->sums[k], &a[-k & (count - 1)], &s[k]);
  }
  for (size_t k = 0; k < count; k++) {
    multiply_pieces(&scratch->pieces[k], &a[-k & (count - 1)], &s[k], &scratch->sums[k], q_inverse,
                    q);
  }
}

// Vector v of a piece of the result, in (-q, q). As x^m = y, piece m + i folds onto piece i.
ALWAYS_INLINE vec fold(const lac_piece *piece, size_t v, size_t m, vec q) {
  const vec sum = i16_add(load_piece(piece, v), load_rotated(piece + m, v, ORDER_OF_Y - 1));
  return mul_factor16(sum, &pqs_lac_scales[m / 32], q);
}

static void join(uint8_t *poly, const lac_piece *pieces, size_t m) {
  const vec q = vec_keep(vec_load(pqs_lac_modulus.q));
  for (size_t first = 0; first < m; first += 16) {
    for (size_t v = 0; v < PIECE_VECTORS; v++) {
      vec pairs[8];
      UNROLLED (size_t i = 0; i < 16; i++) {
        const vec bytes = add_q_if_negative16(fold(&pieces[first + i], v, m, q), q);
        pairs[i / 2] = i % 2 ? vec_or(pairs[i / 2], i16_shift_left(bytes, 8)) : bytes;
      }
      i16_transpose(pairs);
      store_vectors(poly + m * 8 * v + first, m / 16, pairs, 8);
    }
  }
}

void pqs_lac_multiply(uint8_t *out, const lac_matrix *matrix, const lac_vector *vector, size_t n,
                      lac_multiply_scratch *scratch) {
  const size_t m = n / PIECE_N;
  multiply_points(matrix->points, vector->points, 2 * m, scratch);
  ASSERT_BOUND16((const int16_t *)scratch->pieces, 2 * m * (PIECE_N + 8), POINT_BOUND);
  pqs_lac_transform(scratch->product, scratch->pieces, 2 * m);
  join(out, scratch->product, m);
}
