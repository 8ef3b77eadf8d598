// The transforms against their definition in FIPS 204, at random and at the edges of their bounds.
#include "arith/bounds.h"
#include "check.h"
#include "mldsa/parameters.h"

enum { N = NTT32_N, Q = MLDSA_Q, MAX_TERMS = 8, TRIALS = 16 };

static const ntt32_ring *const RING = &pqs_mldsa_ring;

static void fill(int32_t *coefficients, int32_t bound, unsigned trial) {
  for (size_t i = 0; i < N; i++) coefficients[i] = bounded_value(bound, trial);
}

// The value at 1753^(2 * BitRev8(index) + 1), by Horner's rule.
static int32_t evaluate(const poly32 *poly, size_t index) {
  size_t exponent = 1;
  for (size_t bit = 0; bit < 8; bit++) exponent += (index >> bit & 1) << (8 - bit);
  int64_t root = 1, value = 0;
  while (exponent--) root = root * 1753 % Q;
  for (size_t i = N; i-- > 0;) value = (value * root + poly->coefficients[i]) % Q;
  return residue(value, Q);
}

static int32_t times_montgomery_factor(int32_t a) { return residue(a * (1LL << 32), Q); }

static void check_forward(unsigned trial) {
  poly32 poly;
  ntt32_element element;
  fill(poly.coefficients, NTT32_INPUT_BOUND * Q - 1, trial);
  pqs_ntt32_forward(RING, &element, &poly);
  CHECK(within32(element.coefficients, N, -NTT32_FORWARD_BOUND * Q, NTT32_FORWARD_BOUND * Q));
  for (size_t i = 0; i < N; i++) CHECK(residue(element.coefficients[i], Q) == evaluate(&poly, i));
}

static void check_inverse(unsigned trial) {
  poly32 poly;
  ntt32_element element;
  fill(element.coefficients, NTT32_PRODUCT_BOUND * Q - 1, trial);
  pqs_ntt32_inverse(RING, &poly, &element);
  CHECK(within32(poly.coefficients, N, 0, Q - 1));
  for (size_t i = 0; i < N; i++)
    CHECK(times_montgomery_factor(element.coefficients[i]) == evaluate(&poly, i));
}

static void check_dot(unsigned trial, size_t terms) {
  ntt32_element a[MAX_TERMS], b[MAX_TERMS], product;
  for (size_t term = 0; term < terms; term++) {
    fill(a[term].coefficients, Q - 1, trial);
    fill(b[term].coefficients, NTT32_FORWARD_BOUND * Q - 1, trial);
  }
  pqs_ntt32_dot(RING, &product, a, b, terms);
  CHECK(within32(product.coefficients, N, -Q, Q));
  for (size_t i = 0; i < N; i++) {
    int64_t sum = 0;
    for (size_t term = 0; term < terms; term++)
      sum += (int64_t)a[term].coefficients[i] * b[term].coefficients[i];
    CHECK(times_montgomery_factor(product.coefficients[i]) == residue(sum, Q));
  }
}

int main(void) {
  for (unsigned trial = 0; trial < TRIALS; trial++) {
    check_forward(trial);
    check_inverse(trial);
    for (size_t terms = 1; terms <= MAX_TERMS; terms++) check_dot(trial, terms);
  }
}
