// Diagonalizes a Toeplitz matrix, block by block, over any of the six fields.
//
// Cut a sequence into blocks of `width` entries. Given enough points z, the diagonals t of a
// Toeplitz matrix are a sum of geometric sequences of blocks: t[e] = sum of z^e t_z. Its product
// with a vector b then has the blocks c[e] = sum of z^e (T_z b_z), where b_z = sum of z^-e b[e],
// and T_z is the width x width Toeplitz matrix with the diagonals (t_z / z, t_z).
//
// The points are cosets of the sixth roots of unity, which all six fields have. So each step is a
// radix-6 butterfly for each coset, and a small dense matrix across cosets, done by dot products.
// scripts/tables/ntruprime/ generates the plans, and proves that nothing overflows.
#pragma once

#include "ntruprime/field.h"

enum { COSET_POINTS = 6 };

// Each output is a sum of 2 * `pairs` inputs, with two weights at [output / 6][pair][output % 6].
typedef struct {
  size_t pairs;
  const int16_t *weights;
} dense_step;

typedef struct {
  const prime_field *field;
  size_t width, cosets;
  size_t product_rows;  // of six blocks
  bool is_lazy;         // whether q is small enough for one reduction less in each split
  dense_step matrix, vector, product;
  const int16_t *twists;  // 1 / z and its Barrett quotient, for each point
} transform_plan;

// Each reads 12 * `pairs` blocks and writes one block for each point.
// Diagonal 0 of the matrix is the first entry of the last `product_rows` rows.
void pqs_ntruprime_split_diagonals(const transform_plan *plan, int16_t *points,
                                   const int16_t *diagonals);
// The blocks of the result are `stride` apart, and their neighbouring entries are swapped, as
// arith/toeplitz16.h takes them.
void pqs_ntruprime_split_vector(const transform_plan *plan, int16_t *points, size_t stride,
                                const int16_t *vector);

// From the products at each point, writes `product_rows` rows of the whole product. With
// `freezes`, its entries are at most q / 2 in magnitude.
void pqs_ntruprime_merge(const transform_plan *plan, int16_t *product, const int16_t *points,
                         bool freezes);
