// The transforms against their definition in FIPS 203, at random and at the edges of their bounds.
#include "arith/bounds.h"
#include "check.h"
#include "mlkem/parameters.h"

enum { N = NTT16_N, Q = MLKEM_Q, TRIALS = 24 };

static const ntt16_ring *const RING = &pqs_mlkem_ring;

// 17^(2 * BitRev7(pair) + 1)
static int32_t root_of(size_t pair) {
  size_t exponent = 1;
  for (size_t bit = 0; bit < 7; bit++) exponent += (pair >> bit & 1) << (7 - bit);
  int32_t root = 1;
  while (exponent--) root = root * 17 % Q;
  return root;
}

// Coefficient `index` of the transform, by Horner's rule.
static int32_t evaluate(const poly16 *poly, size_t index) {
  const int32_t root = root_of(index / 2);
  int32_t value = 0;
  for (size_t i = N / 2; i-- > 0;)
    value = (value * root + poly->coefficients[2 * i + index % 2]) % Q;
  return value;
}

static void check_forward(unsigned trial) {
  poly16 poly;
  ntt16_element element;
  fill_bounded16(poly.coefficients, N, NTT16_INPUT_BOUND - (trial % 4 == 0), trial);
  pqs_ntt16_forward(RING, &element, &poly);
  CHECK(within16(element.coefficients, N, -NTT16_FORWARD_BOUND, NTT16_FORWARD_BOUND));
  for (size_t i = 0; i < N; i++) CHECK((element.coefficients[i] - evaluate(&poly, i)) % Q == 0);
}

static void check_inverse(unsigned trial) {
  poly16 poly;
  ntt16_element element;
  fill_bounded16(element.coefficients, N, NTT16_PRODUCT_BOUND, trial);
  pqs_ntt16_inverse(RING, &poly, &element);
  CHECK(within16(poly.coefficients, N, -NTT16_INVERSE_BOUND, NTT16_INVERSE_BOUND));
  for (size_t i = 0; i < N; i++)
    CHECK((128 * element.coefficients[i] - evaluate(&poly, i)) % Q == 0);
}

static void check_dot(unsigned trial, size_t terms) {
  ntt16_element a[NTT16_MAX_TERMS], b[NTT16_MAX_TERMS], product;
  ntt16_multiplier prepared[NTT16_MAX_TERMS];
  for (size_t term = 0; term < terms; term++) {
    fill_bounded16(a[term].coefficients, N, NTT16_OPERAND_BOUND, trial);
    fill_bounded16(b[term].coefficients, N, NTT16_FORWARD_BOUND, trial);
    pqs_ntt16_prepare(RING, &prepared[term], &b[term]);
    CHECK(within16(prepared[term].even, N, -NTT16_MULTIPLIER_BOUND, NTT16_MULTIPLIER_BOUND));
    CHECK(within16(prepared[term].odd, N, -NTT16_MULTIPLIER_BOUND, NTT16_MULTIPLIER_BOUND));
  }
  pqs_ntt16_dot(RING, &product, a, prepared, terms);
  CHECK(within16(product.coefficients, N, -NTT16_PRODUCT_BOUND, NTT16_PRODUCT_BOUND));

  for (size_t i = 0; i < N; i += 2) {
    int64_t even = 0, odd = 0;
    for (size_t term = 0; term < terms; term++) {
      const int64_t a0 = a[term].coefficients[i], a1 = a[term].coefficients[i + 1];
      const int64_t b0 = b[term].coefficients[i], b1 = b[term].coefficients[i + 1];
      even += a0 * b0 + a1 * b1 * root_of(i / 2);
      odd += a0 * b1 + a1 * b0;
    }
    CHECK(residue(even, Q) == residue(128LL * product.coefficients[i], Q));
    CHECK(residue(odd, Q) == residue(128LL * product.coefficients[i + 1], Q));
  }
}

int main(void) {
  for (unsigned trial = 0; trial < TRIALS; trial++) {
    check_forward(trial);
    check_inverse(trial);
    for (size_t terms = 1; terms <= NTT16_MAX_TERMS; terms++) check_dot(trial, terms);
  }
}
