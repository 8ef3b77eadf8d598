// The largest product, from centred bytes and a ternary polynomial to its remainder mod 251.
#include "rules16.h"
// The code under test.
#include "arith/ntt16.c"
#include "lac/multiply.c"

// A diagonal is a part or y times one, so take the larger bound in each place.
static void bound_diagonal(ntt16_element *out, size_t prime) {
  poly16 part;
  ntt16_element wrapped;
  fill16(part.coefficients, NTT16_N, LAC_Q / 2);
  pqs_ntt16_forward(&pqs_lac_rings[prime], out, &part);
  multiply_by_y(&wrapped, out, prime);
  for (size_t i = 0; i < NTT16_N; i++) {
    if (wrapped.coefficients[i] > out->coefficients[i])
      out->coefficients[i] = wrapped.coefficients[i];
  }
}

static void bound_product(poly16 *out, size_t prime) {
  const ntt16_ring *ring = &pqs_lac_rings[prime];
  ntt16_element matrix[LAC_MAX_PARTS], element;
  ntt16_multiplier vector[LAC_MAX_PARTS];
  for (size_t part = 0; part < LAC_MAX_PARTS; part++) {
    bound_diagonal(&matrix[part], prime);
    fill16(out->coefficients, NTT16_N, 1);
    pqs_ntt16_forward(ring, &element, out);
    pqs_ntt16_prepare(ring, &vector[part], &element);
  }
  pqs_ntt16_dot(ring, &element, matrix, vector, LAC_MAX_PARTS);
  pqs_ntt16_inverse(ring, out, &element);
}

int main(void) {
  poly16 mod257, mod769;
  bound_product(&mod257, 0);
  bound_product(&mod769, 1);
  // What combine_residues() assumes, to pick the right integer.
  ASSERT_BOUND16(mod257.coefficients, NTT16_N, 4 * 257);
  ASSERT_BOUND16(mod769.coefficients, NTT16_N, 4 * 769);
  combine_residues(&mod257, &mod769);
}
