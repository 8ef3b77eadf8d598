// The longest row of a matrix-vector product, and each parameter set's products with a challenge.
#include "rules16.h"
#include "rules32.h"
// The code under test.
#include "arith/ntt32.c"
#include "mldsa/products.c"
// The parameter sets.
#include <pq_simd/mldsa.h>

// A row of verification: A times z, and t1 times c. Signing and key generation lack the last term.
static void check_row(void) {
  const ntt32_ring *ring = &pqs_mldsa_ring;
  poly32 poly;
  ntt32_element row[MLDSA_MAX_L + 1], vector[MLDSA_MAX_L + 1], sum;
  fill32(poly.coefficients, MLDSA_N, NTT32_INPUT_BOUND * MLDSA_Q);
  for (size_t j = 0; j <= MLDSA_MAX_L; j++) {
    fill32(row[j].coefficients, MLDSA_N, MLDSA_Q - 1);
    pqs_ntt32_forward(ring, &vector[j], &poly);
  }
  pqs_ntt32_forward(ring, &row[MLDSA_MAX_L], &poly);
  pqs_ntt32_dot(ring, &sum, row, vector, MLDSA_MAX_L + 1);
  ASSERT_BOUND32(sum.coefficients, MLDSA_N, NTT32_PRODUCT_BOUND * MLDSA_Q);

  fill32(sum.coefficients, MLDSA_N, NTT32_PRODUCT_BOUND * MLDSA_Q);
  pqs_ntt32_inverse(ring, &poly, &sum);
}

// All windows have the same magnitudes, so one challenge stands for all.
static void check_challenge_products(const mldsa_parameters *parameters) {
  const mldsa_challenge c = {.tau = parameters->tau};
  mldsa_windows8 s;
  poly16 cs;
  memset(&s, parameters->eta, sizeof s);
  pqs_mldsa_challenge_times8(&cs, &c, &s, parameters->eta);
  ASSERT_BOUND16(cs.coefficients, MLDSA_N, parameters->beta);

  mldsa_windows16 t0;
  poly32 ct0;
  fill16(t0.coefficients, 3 * MLDSA_N, 1 << (MLDSA_D - 1));
  pqs_mldsa_challenge_times16(&ct0, &c, &t0);
}

int main(void) {
  check_row();
  check_challenge_products(pqs_mldsa44.parameters);
  check_challenge_products(pqs_mldsa65.parameters);
  check_challenge_products(pqs_mldsa87.parameters);
}
