#include "ntruprime/multiply.h"

#include <string.h>

#include "arith/bounds.h"
#include "arith/toeplitz16.h"

enum { WIDTH = MULTIPLY_WIDTH, HALF = WIDTH / 2 };

// Since x^p = x + 1, coefficient i of a x^j is t[i - j] for 0 < i < p, and coefficient 0 is
// t[p - j], where
//   t[k] = a[k]                     for 0 < k <= p, reading a[p] as a[0],
//   t[k] = a[k + p] + a[k + p - 1]  for -p < k <= 0.
static void write_diagonals(const ntruprime_ring *ring, int16_t *diagonals, const int16_t *a) {
  const size_t p = ring->p, reach = ring->multiplication.product_rows * COSET_POINTS * WIDTH;
  int16_t *t = diagonals + reach, *below = t - p;
  memset(diagonals, 0, (reach - p + 1) * sizeof *t);
  for (size_t k = 1; k < p; k += 8) {
    vec_store(below + k, i16_add(vec_load(a + k), vec_load(a + k - 1)));
  }
  t[0] = (int16_t)(a[0] + a[p - 1]);
  memcpy(t + 1, a + 1, (p - 1) * sizeof *t);
  t[p] = a[0];
  memset(t + p + 1, 0, (reach - p - 1) * sizeof *t);
}

void pqs_ntruprime_prepare_matrix(const ntruprime_ring *ring, matrix_block *matrix,
                                  const ntruprime_poly *a, multiply_scratch *scratch) {
  const transform_plan *plan = &ring->multiplication;
  const vec q = load_field(ring->field).q;
  ASSERT_BOUND16(a->coefficients, ring->p, i16_first(q) / 2);
  write_diagonals(ring, scratch->diagonals, a->coefficients);
  pqs_ntruprime_split_diagonals(plan, scratch->points, scratch->diagonals);

  for (size_t point = 0; point < COSET_POINTS * plan->cosets; point++) {
    vec t[8];
    UNROLLED (size_t i = 0; i < 4; i++) {
      t[4 + i] = vec_load(scratch->points + WIDTH * point + 8 * i);
      t[i] = mul_twist(t[4 + i], plan->twists + 2 * point, q);
    }
    matrix_block *block = &matrix[point];
    UNROLLED (size_t i = 0; i < 4; i++) vec_store(block->middle + 8 * i, t[2 + i]);
    UNROLLED (size_t i = 0; i < 6; i++) {
      vec_store(block->differences + 8 * i, i16_sub(t[i], t[i + 2]));
    }
  }
}

void pqs_ntruprime_prepare_vector(const ntruprime_ring *ring, vector_block *vector,
                                  ntruprime_poly *small) {
  const transform_plan *plan = &ring->multiplication;
  const size_t read = 2 * plan->vector.pairs * COSET_POINTS * WIDTH;
  ASSERT_BOUND16(small->coefficients, ring->p, 1);
  memset(small->coefficients + ring->p, 0, (read - ring->p) * sizeof(int16_t));
  pqs_ntruprime_split_vector(plan, (int16_t *)vector, 3 * HALF, small->coefficients);
  for (vector_block *block = vector; block < vector + COSET_POINTS * plan->cosets; block++) {
    UNROLLED (size_t i = 0; i < HALF; i += 8) {
      const vec b0 = vec_load(block->halves[0] + i), b1 = vec_load(block->halves[1] + i);
      vec_store(block->halves[0] + i, i16_sub(vec_zero(), b0));
      vec_store(block->halves[2] + i, i16_add(b0, b1));
    }
  }
}

// For the halves b0 and b1, the result is (B C)(b0 + b1), plus (A - B, B - C) b1 in its first half,
// and minus (B - C, C - D) b0 in its second.
ALWAYS_INLINE void multiply_block(int16_t *product, const matrix_block *matrix,
                                  const vector_block *vector, field_lanes field) {
  sums16 common[2] = {zero_sums(), zero_sums()};
  add_toeplitz16(common, matrix->middle + HALF, vector->halves[2], 1);
  UNROLLED (size_t half = 0; half < 2; half++) {
    sums16 sums[2] = {common[0], common[1]};
    add_toeplitz16(sums, matrix->differences + HALF + HALF * half, vector->halves[1 - half], 1);
    UNROLLED (size_t i = 0; i < 2; i++) {
      vec_store(product + HALF * half + 8 * i, field_reduce(reduce_sums(sums[i], field), field));
    }
  }
}

void pqs_ntruprime_multiply(const ntruprime_ring *ring, ntruprime_poly *product,
                            const matrix_block *matrix, const vector_block *vector,
                            multiply_scratch *scratch) {
  const field_lanes field = load_field(ring->field);
  const size_t p = ring->p, points = COSET_POINTS * ring->multiplication.cosets;
  for (size_t point = 0; point < points; point++) {
    multiply_block(scratch->points + WIDTH * point, &matrix[point], &vector[point], field);
  }
  int16_t *c = product->coefficients;
  pqs_ntruprime_merge(&ring->multiplication, c, scratch->points, true);
  c[0] = c[p];
}
