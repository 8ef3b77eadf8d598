// The largest product, from bytes and a ternary polynomial to its remainder mod 251.
#include "rules16.h"
// The code under test.
#include "lac/multiply.c"
#include "lac/nussbaumer.c"

static lac_multiply_scratch scratch;

static void fill_pieces(size_t count, int32_t bound) {
  for (size_t i = 0; i < count; i++) fill16(scratch.pieces[i].coefficients, PIECE_N + 8, bound);
}

static void bound_product(size_t m) {
  static lac_piece a[LAC_MAX_POINTS], s[LAC_MAX_POINTS];
  fill_pieces(m, UINT8_MAX);
  pqs_lac_transform_half(a, scratch.pieces, 2 * m);
  fill_pieces(m, 1);
  pqs_lac_transform_half(s, scratch.pieces, 2 * m);
  multiply_points(a, s, 2 * m, &scratch);

  // Intervals cannot see that Karatsuba's terms cancel, so bound the product by its definition.
  for (size_t k = 0; k < 2 * m; k++) {
    ASSERT_BOUND16(a[k].coefficients, PIECE_N, a[0].coefficients[0]);
    ASSERT_BOUND16(s[k].coefficients, PIECE_N, s[0].coefficients[0]);
  }
  const int64_t largest = (int64_t)PIECE_N * a[0].coefficients[0] * s[0].coefficients[0];
  CHECK(montgomery16_bound(largest, LAC_Q) <= POINT_BOUND);

  fill_pieces(2 * m, POINT_BOUND);
  pqs_lac_transform(scratch.product, scratch.pieces, 2 * m);
  for (size_t i = 0; i < m * PIECE_VECTORS; i++) {
    const vec folded = fold(&scratch.product[i % m], i / m, m, i16_splat(LAC_Q));
    ASSERT_BOUND16(folded.i16, 8, LAC_Q - 1);
  }
}

int main(void) {
  bound_product(512 / PIECE_N);
  bound_product(1024 / PIECE_N);
}
