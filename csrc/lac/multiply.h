// Products of a polynomial mod 251 and a ternary one, for n = 512 or 1024.
//
// 251 has no roots of unity of a useful order. But with y = x^m and m = n / 32, a polynomial is m
// pieces in Z[y] / (y^32 + 1), and that ring has the roots for a transform of 2m points.
#pragma once

#include "arith/modulus16.h"
#include "lac/parameters.h"
#include "lac/piece_product.h"

enum { LAC_MAX_POINTS = 2 * LAC_MAX_N / PIECE_N };

// The transforms of the two kinds of operand.
typedef struct {
  lac_piece points[LAC_MAX_POINTS];
} lac_matrix;

typedef struct {
  lac_piece points[LAC_MAX_POINTS];
} lac_vector;

typedef struct {
  lac_piece pieces[LAC_MAX_POINTS];
  union {
    piece_sums sums[LAC_MAX_POINTS];
    lac_piece product[LAC_MAX_POINTS];
  };
} lac_multiply_scratch;

// The coefficients are any bytes.
void pqs_lac_make_matrix(lac_matrix *out, const uint8_t *poly, size_t n,
                         lac_multiply_scratch *scratch);

// The coefficients are -1, 0 or 1.
void pqs_lac_make_vector(lac_vector *out, const int8_t *poly, size_t n,
                         lac_multiply_scratch *scratch);

// The coefficients come out in [0, 251).
void pqs_lac_multiply(uint8_t *out, const lac_matrix *matrix, const lac_vector *vector, size_t n,
                      lac_multiply_scratch *scratch);

extern const modulus16 pqs_lac_modulus;
// -2^16 / 2m, for each n. It cancels the factors of multiply_pieces() and of the transform.
extern const factor16 pqs_lac_scales[2];
