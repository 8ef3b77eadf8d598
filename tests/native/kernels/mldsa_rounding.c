// Rounding, norms and hints against their definitions in FIPS 204. Rounding sees every residue.
#include <pq_simd/mldsa.h>
#include <string.h>

#include "check.h"
#include "mldsa/hints.h"
#include "mldsa/rounding.h"

enum { N = MLDSA_N, Q = MLDSA_Q };

static void count_from(poly32 *out, int32_t first) {
  for (int32_t i = 0; i < N; i++) out->coefficients[i] = (first + i) % Q;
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

// The sums lie around the edges where the high bits change. A hint must be made exactly where they
// do, and must bring the old ones back.
static void check_hints(const mldsa_parameters *parameters) {
  const int32_t gamma2 = parameters->gamma2;
  poly16 high = {0}, moved_high, hints[MLDSA_MAX_K] = {0};
  poly32 low = {0}, ct0 = {0}, moved = {0};
  for (size_t n = 0; n < parameters->omega; n++) {
    const size_t i = next_random() % N;
    const int32_t r1 = (int32_t)(next_random() % (uint32_t)parameters->w1_modulus);
    const int32_t sum = bounded_value(gamma2, 2) + bounded_value(2, 3);
    high.coefficients[i] = (int16_t)r1;
    low.coefficients[i] = sum / 3;
    ct0.coefficients[i] = sum - sum / 3;
    moved.coefficients[i] = residue(2 * gamma2 * r1 + sum, Q);
  }
  pqs_mldsa_decompose(parameters, &moved_high, &moved);

  const size_t row = next_random() % parameters->k;
  hints[row] = high;
  uint32_t count = pqs_mldsa_make_hints(parameters, &hints[row], &low, &ct0);
  for (size_t i = 0; i < N; i++) {
    const bool differ = moved_high.coefficients[i] != high.coefficients[i];
    CHECK(hints[row].coefficients[i] == -differ);
    count -= differ;
  }
  CHECK(count == 0);

  uint8_t encoded[MLDSA_MAX_OMEGA + MLDSA_MAX_K];
  pqs_mldsa_encode_hints(parameters, encoded, hints);
  CHECK(pqs_mldsa_hints_are_canonical(parameters, encoded));
  pqs_mldsa_use_hints(parameters, &moved_high, &moved, encoded, row);
  CHECK(memcmp(&moved_high, &high, sizeof high) == 0);
}

int main(void) {
  const mldsa_parameters *const shapes[] = {pqs_mldsa44.parameters, pqs_mldsa65.parameters};
  for (size_t i = 0; i < 2; i++) {
    check_decompose(shapes[i]);
    for (unsigned trial = 0; trial < 200; trial++) check_hints(shapes[i]);
  }
  for (int32_t first = 0; first < Q; first += N) check_power2round(first, 0);
  for (int16_t s2 = -4; s2 <= 4; s2++) check_power2round(Q - N / 2, s2);
  check_norms();
}
