// Toom-4 for a 4 x 4 Toeplitz matrix times a vector, in 16-bit and in 32-bit lanes. For n = 16, 32:
//
//   toom4_evaluate<n>(points, limbs)      The vector, at 0, 1, -1, 2, -2, 1/2 and infinity.
//   toom4_toeplitz<n>(points, diagonals)  The matrix: entry (i, j) is diagonals[3 + i - j].
//   toom4_combine<n>(limbs, points)       From the seven products, 8 times the result.
//
// This is Toom-Cook transposed: the matrix takes the dear map, that of interpolation, and the
// result takes the cheap one. The factor 8 clears the even denominators, so three bits of a lane
// are lost.
#pragma once

#include "arith/vectors.h"
#include "backend/transpose.h"

#define WIDTH 16
#include "arith/toom4_maps.h"

#define WIDTH 32
#include "arith/toom4_maps.h"

// Stores eight rows, each with the seven 16-bit points of one coefficient in its lanes.
ALWAYS_INLINE void toom4_store_in_lanes(vec *rows, size_t stride, vec points[8]) {
  points[7] = points[6];  // The eighth product is never read.
  i16_transpose(points);
  store_vectors(rows, stride, points, 8);
}
