// The largest product, from centred bytes and a ternary polynomial to its remainder mod 251.
#include "rules16.h"
// The code under test.
#include "arith/ntt16.c"
#include "lac/multiply.c"

static void bound_product(poly16 *out, const ntt16_ring *ring) {
  ntt16_element matrix[LAC_MAX_PARTS], element;
  ntt16_multiplier vector[LAC_MAX_PARTS];
  for (size_t part = 0; part < LAC_MAX_PARTS; part++) {
    fill16(out->coefficients, NTT16_N, LAC_Q / 2);
    pqs_ntt16_forward(ring, &matrix[part], out);
    fill16(out->coefficients, NTT16_N, 1);
    pqs_ntt16_forward(ring, &element, out);
    pqs_ntt16_prepare(ring, &vector[part], &element);
  }
  pqs_ntt16_dot(ring, &element, matrix, vector, LAC_MAX_PARTS);
  pqs_ntt16_inverse(ring, out, &element);
}

int main(void) {
  poly16 mod257, mod769;
  bound_product(&mod257, &pqs_lac_rings[0]);
  bound_product(&mod769, &pqs_lac_rings[1]);
  // What combine_residues() assumes, to pick the right integer.
  ASSERT_BOUND16(mod257.coefficients, NTT16_N, 4 * 257);
  ASSERT_BOUND16(mod769.coefficients, NTT16_N, 4 * 769);
  combine_residues(&mod257, &mod769);
}
