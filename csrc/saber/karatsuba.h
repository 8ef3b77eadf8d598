// Inner products in Z[y] / (y^64 + 1) modulo 2^16, one in each lane, by Karatsuba.
// With z = y^8, a polynomial is eight blocks in Z[z] / (z^8 + 1), and multiplying by it is an 8 x 8
// Toeplitz matrix. Three levels make that 27 products of blocks, and more work inside a block.
#pragma once

#include "backend/lanes.h"
#include "saber/parameters.h"

enum { KARATSUBA_N = 64 };

typedef struct {
  vec coefficients[8];
} karatsuba_block;

// Coefficient j + 8 * i is blocks[j].coefficients[i].
typedef struct {
  karatsuba_block blocks[8];
} karatsuba_vector;

// One block for each product: the first level gives three, and the next two make nine of each.
typedef struct {
  karatsuba_block blocks[3][9];
} karatsuba_matrix;

typedef struct {
  karatsuba_block sums[SABER_MAX_L][9];
  karatsuba_matrix products;
} karatsuba_scratch;

// The matrix of a polynomial, whose coefficients are in natural order after seven vectors of room.
void pqs_karatsuba_toeplitz(karatsuba_matrix *out, vec padded[7 + KARATSUBA_N]);

// The sum of a[i] * b[i], for 2 to SABER_MAX_L terms. Interpolation is lazy: it is done once, on
// the sum.
void pqs_karatsuba_dot(karatsuba_vector *out, const karatsuba_vector *a, const karatsuba_matrix *b,
                       size_t terms, karatsuba_scratch *scratch);
