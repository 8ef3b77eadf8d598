// Multiplying by a is a circulant matrix: a Toeplitz matrix whose diagonals are a twice over. The
// rows and columns that pad it to `length` are cleared or meet only zeros, so the product needs no
// reduction. Toom-4 makes seven products of a quarter of the size, and each goes in a lane.
#include "ntru/multiply.h"

#include "arith/toom4.h"
#include "arith/vectors.h"
#include "backend/transpose.h"

// The entry in row i and column j is diagonals[length + i - j].
static void write_diagonals(int16_t *diagonals, const ntru_poly *a, size_t n, size_t length) {
  for (size_t i = 0; i < NTRU_PADDING; i += 8) vec_store(diagonals + i, vec_zero());
  // Downwards, so that the second copy overwrites the padding of the first.
  for (size_t i = length; i > 0;) {
    i -= 32;
    vec coefficients[4];
    load_vectors(coefficients, 4, a->coefficients + i, 1);
    store_vectors(diagonals + length - n + i, 1, coefficients, 4);
    store_vectors(diagonals + length + i, 1, coefficients, 4);
  }
}

void pqs_ntru_prepare(const ntru_parameters *parameters, vec *multiplier, const ntru_poly *a,
                      vec *work) {
  const size_t limb = parameters->length / 4;
  int16_t *const diagonals = (int16_t *)work;
  write_diagonals(diagonals, a, parameters->n, parameters->length);
  for (size_t i = 0; i < 2 * limb; i += 8) {
    vec blocks[7], points[8];
    load_vectors(blocks, 7, diagonals + i, limb / 8);
    toom4_toeplitz16(points, blocks);
    toom4_store_in_lanes(multiplier + i, 1, points);
  }
}

void pqs_ntru_multiply(const ntru_parameters *parameters, ntru_poly *out, const vec *multiplier,
                       const ntru_poly *b, vec *work) {
  const size_t limb = parameters->length / 4;
  vec *const rows = work, limbs[4], points[8];
  for (size_t i = 0; i < limb; i += 8) {
    load_vectors(limbs, 4, b->coefficients + i, limb / 8);
    toom4_evaluate16(points, limbs);
    toom4_store_in_lanes(rows + i, 1, points);
  }
  pqs_ntru_karatsuba(rows, multiplier + limb, limb, rows + limb);
  for (size_t i = 0; i < limb; i += 8) {
    load_vectors(points, 8, rows + i, 1);
    i16_transpose(points);
    toom4_combine16(limbs, points);
    UNROLLED (size_t k = 0; k < 4; k++)
      limbs[k] = i16_shift_right(limbs[k], 16 - NTRU_PRODUCT_BITS);
    store_vectors(out->coefficients + i, limb / 8, limbs, 4);
  }
  clear_from(out, parameters->n);
}
