// Rounding and hints over every residue, and norms, against their definitions in FIPS 204.
#include <pq_simd/mldsa.h>

#include "check.h"
#include "mldsa/rounding.h"
#include "mldsa_hints.h"

enum { N = MLDSA_N, Q = MLDSA_Q };

static void count_from(poly32 *out, int32_t first) {
  first %= Q;
  for (int32_t i = 0; i < N; i++) out->coefficients[i] = first + i < Q ? first + i : first + i - Q;
}

// These conditions leave Decompose only one result.
static void check_decompose(const mldsa_parameters *parameters) {
  const int32_t gamma2 = parameters->gamma2;
  for (int32_t first = 0; first < Q; first += N) {
    poly32 low;
    poly16 high;
    count_from(&low, first);
    pqs_mldsa_decompose(parameters, &high, &low);
    for (int32_t i = 0; i < N && first + i < Q; i++) {
      const int32_t r = first + i, r1 = high.coefficients[i], r0 = low.coefficients[i];
      if (r >= Q - gamma2) {
        CHECK(r1 == 0 && r0 == r - Q);
      } else {
        CHECK(r == 2 * gamma2 * r1 + r0 && r0 > -gamma2 && r0 <= gamma2);
      }
    }
  }
}

static void check_power2round(int32_t first, int16_t s2) {
  poly32 product;
  poly16 s2_fields, t1, t0_fields;
  count_from(&product, first);
  for (size_t i = 0; i < N; i++) s2_fields.coefficients[i] = (int16_t)(4 - s2);
  pqs_mldsa_power2round(&t1, &t0_fields, &product, s2_fields.coefficients, 4);
  for (size_t i = 0; i < N; i++) {
    const int32_t t0 = 4096 - t0_fields.coefficients[i];
    CHECK(t0 > -4096 && t0 <= 4096);
    CHECK(8192 * t1.coefficients[i] + t0 == residue(product.coefficients[i] + s2, Q));
  }
}

static void check_norms(void) {
  for (size_t i = 0; i < 2 * (size_t)N; i++) {
    const int16_t sign = i % 2 ? -1 : 1;
    poly32 a = {0};
    poly16 b = {0};
    a.coefficients[i / 2] = sign * 99999;
    b.coefficients[i / 2] = sign;
    CHECK(pqs_mldsa_is_short(&a, 100000) && !pqs_mldsa_is_short(&a, 99999));
    CHECK(!pqs_mldsa_sum_is_short(&a, &b, 100000));
    CHECK(pqs_mldsa_sum_is_short(&a, &b, 100002) && a.coefficients[i / 2] == sign * 100001);
  }
}

// The signer holds the high bits r1, and low bits that c t0 has moved to first, first + 1, ... A
// hint must be made exactly where the verifier's high bits differ from r1, and must bring r1 back.
static void check_hints(const mldsa_parameters *parameters, int32_t r1, int32_t first) {
  poly16 hints, verifier_high, hinted;
  poly32 low, ct0, verifier_low;
  for (int32_t i = 0; i < N; i++) {
    hints.coefficients[i] = (int16_t)r1;
    low.coefficients[i] = (first + i) >> 1;
    ct0.coefficients[i] = first + i - low.coefficients[i];
  }
  uint32_t count = pqs_mldsa_make_hints(parameters, &hints, &low, &ct0);

  count_from(&verifier_low, 2 * parameters->gamma2 * r1 + first + Q);
  pqs_mldsa_decompose(parameters, &verifier_high, &verifier_low);
  hinted = verifier_high;
  use_hints_everywhere(parameters, &hinted, &verifier_low);
  for (int32_t i = 0; i < N; i++) {
    const bool differ = verifier_high.coefficients[i] != r1;
    CHECK(hints.coefficients[i] == -differ);
    CHECK(!differ || hinted.coefficients[i] == r1);
    count -= differ;
  }
  CHECK(count == 0);
}

// The moved low bits are in (-2 gamma2, 2 gamma2), which gives the verifier each residue twice.
static void check_all_hints(const mldsa_parameters *parameters) {
  const int32_t limit = 2 * parameters->gamma2;
  for (int32_t r1 = 0; r1 < parameters->w1_modulus; r1++) {
    for (int32_t first = 1 - limit; first < limit; first += N) {
      check_hints(parameters, r1, first + N <= limit ? first : limit - N);
    }
  }
}

int main(void) {
  const mldsa_parameters *const shapes[] = {pqs_mldsa44.parameters, pqs_mldsa65.parameters};
  for (size_t i = 0; i < 2; i++) {
    check_decompose(shapes[i]);
    check_all_hints(shapes[i]);
  }
  for (int32_t first = 0; first < Q; first += N) check_power2round(first, 0);
  for (int16_t s2 = -4; s2 <= 4; s2++) check_power2round(Q - N / 2, s2);
  check_norms();
}
