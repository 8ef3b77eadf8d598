// A Toeplitz matrix times a vector, modulo 2^13. Toom-4 makes seven products of a quarter of the
// size, which go through Karatsuba and schoolbook side by side, one in each lane.
//
// The matrix has 4 * `limb` rows, and `limb` is 8, 11 or 13 times a power of two, a multiple of 8
// and at least 16.
#pragma once

#include "backend/lanes.h"

// Both count vectors.
#define TOEPLITZ16_MATRIX_LENGTH(limb) ((size_t)2 * (limb))
#define TOEPLITZ16_SCRATCH_LENGTH(limb) ((size_t)5 * (limb))

// The entry in row i and column j is diagonals[4 * limb + i - j]. Reads 8 * limb of them.
void pqs_toeplitz16_prepare(vec *matrix, const int16_t *diagonals, size_t limb);

// Takes any 16-bit values, and gives results in [-2^12, 2^12). `out` may be `vector`.
void pqs_toeplitz16_multiply(int16_t *out, const vec *matrix, const int16_t *vector, size_t limb,
                             vec *scratch);
