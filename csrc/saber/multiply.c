// With y = x^4, a polynomial is four limbs in Z[y] / (y^64 + 1), and multiplying by it is a 4 x 4
// Toeplitz matrix. A first transpose gathers coefficients that lie 32 apart, which separates the
// limbs; a second one moves the seven points into the lanes.
#include "saber/multiply.h"

#include "arith/toom4.h"
#include "arith/vectors.h"
#include "backend/transpose.h"

// Lane i of v[k] is coefficient 32 * i + 8 * column + k.
ALWAYS_INLINE void load_column(vec v[8], const saber_poly *in, size_t column) {
  load_vectors(v, 8, in->coefficients + 8 * column, 4);
  i16_transpose(v);
}

void pqs_saber_prepare_entry(saber_entry *out, const saber_poly *in) {
  for (size_t column = 0; column < 4; column++) {
    vec limbs[8], points[8];
    load_column(limbs, in, column);
    UNROLLED (size_t half = 0; half < 2; half++) {
      toom4_evaluate16(points, limbs + 4 * half);
      toom4_store_in_lanes(out->blocks[2 * column + half].coefficients, 1, points);
    }
  }
}

void pqs_saber_prepare_multiplier(saber_multiplier *out, const saber_poly *in,
                                  saber_multiply_scratch *scratch) {
  // The three diagonals before the first wrap around from the end.
  vec diagonals[3 + 32], points[8];
  for (size_t column = 0; column < 4; column++) load_column(diagonals + 3 + 8 * column, in, column);
  UNROLLED (size_t i = 0; i < 3; i++) {
    diagonals[i] = vec_window(i16_sub(vec_zero(), diagonals[32 + i]), diagonals[32 + i], 14);
  }
  for (size_t j = 0; j < 8; j++) {
    toom4_toeplitz16(points, diagonals + 4 * j);
    toom4_store_in_lanes(scratch->padded + 7 + j, 8, points);
  }
  pqs_karatsuba_toeplitz(out, scratch->padded);
}

void pqs_saber_dot(saber_poly *out, const saber_entry *row, const saber_multiplier *vector,
                   size_t l, saber_multiply_scratch *scratch) {
  pqs_karatsuba_dot(&scratch->product, row, vector, l, &scratch->karatsuba);
  for (size_t column = 0; column < 4; column++) {
    vec limbs[8], points[8];
    UNROLLED (size_t half = 0; half < 2; half++) {
      load_vectors(points, 8, &scratch->product.blocks[2 * column + half], 1);
      i16_transpose(points);
      toom4_combine16(limbs + 4 * half, points);
    }
    i16_transpose(limbs);
    store_vectors(out->coefficients + 8 * column, 4, limbs, 8);
  }
}
