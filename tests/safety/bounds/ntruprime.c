// The product, and the transforms of one jump of the inversion, in all six rings.
#include "rules16.h"
// Only now, so that the rules apply inside it.
#include "ntruprime/field.h"

// tests/native/kernels/ntruprime_ring.c checks it on every 16-bit input.
#define field_freeze(a, field) ((void)(a), i16_splat((int16_t)(i16_first((field).q) / 2)))

// The code under test.
#include "ntruprime/multiply.c"
#include "ntruprime/transform.c"
#define WIDTH INVERSION_WIDTH
#include "ntruprime/invert.c"
// The list of rings.
#include "ntruprime.h"

// The three half-size products of a block may wrap, since their terms cancel down to the 32 of a
// plain product. Intervals cannot see that. So the largest diagonal goes into the shared product,
// which has 32 terms' worth, and nothing into the other two.
static void cancel_terms(matrix_block *block) {
  int32_t largest = 0;
  for (size_t i = 0; i < HALF; i++) {
    const int32_t b = block->middle[i], c = block->middle[HALF + i];
    const int32_t quarters[] = {block->differences[i] - b, b, c,
                                block->differences[2 * HALF + i] - c};
    for (size_t j = 0; j < 4; j++) largest = quarters[j] > largest ? quarters[j] : largest;
  }
  *block = (matrix_block){{0}};
  fill16(block->middle, MULTIPLY_WIDTH, largest);
}

static void check_product(const ntruprime_ring *ring, int32_t q) {
  static matrix_block matrix[MULTIPLY_MAX_POINTS];
  static vector_block vector[MULTIPLY_MAX_POINTS];
  static multiply_scratch scratch;
  ntruprime_poly poly = {{0}};
  fill16(poly.coefficients, ring->p, q / 2);
  pqs_ntruprime_prepare_matrix(ring, matrix, &poly, &scratch);
  for (size_t point = 0; point < MULTIPLY_MAX_POINTS; point++) cancel_terms(&matrix[point]);
  fill16(poly.coefficients, ring->p, 1);
  pqs_ntruprime_prepare_vector(ring, vector, &poly);
  pqs_ntruprime_multiply(ring, &poly, matrix, vector, &scratch);
}

// A jump keeps coefficients within 2q, so each one can follow the last.
static void check_jump(const ntruprime_ring *ring, int32_t q) {
  static invert_scratch scratch;
  jump_column *column = &scratch.matrix.from_f;
  fill16(column->f, JUMP_STEPS, q * 14 / 10);
  fill16(column->g, JUMP_STEPS, q * 14 / 10);
  scratch.matrix.from_g = *column;
  int16_t f[JUMP_WINDOW], g[JUMP_WINDOW];
  fill16(f, JUMP_WINDOW, 2 * q);
  fill16(g, JUMP_WINDOW, 2 * q);
  split_matrix(&ring->inversion, &scratch);
  apply_matrix(&ring->inversion, f, g, 1, &scratch);
  CHECK(within16(f, JUMP_WINDOW, -2 * q, 2 * q) && within16(g, JUMP_WINDOW, -2 * q, 2 * q));
}

int main(void) {
  for (size_t i = 0; i < RING_COUNT; i++) {
    check_product(RINGS[i], modulus_of(RINGS[i]));
    check_jump(RINGS[i], modulus_of(RINGS[i]));
  }
}
