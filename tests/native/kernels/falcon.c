// Falcon's transforms against plain arithmetic, and the precision of its sampler's exponential.
#include <pq_simd/falcon.h>

#include "check.h"
#include "falcon/fft.h"
#include "falcon/ntt.c"      // NOLINT(bugprone-suspicious-include): for its static functions
#include "falcon/sampler.c"  // NOLINT(bugprone-suspicious-include)

static int64_t product_at(const int16_t *a, const int16_t *b, size_t n, size_t i) {
  int64_t sum = 0;
  for (size_t j = 0; j < n; j++) sum += (int64_t)(j <= i ? 1 : -1) * a[j] * b[(n + i - j) % n];
  return sum;
}

// The error of the quotient grows with |a|, so the largest a of each sign bounds all the others.
static void check_modular_product(void) {
  const field f = load_field();
  for (int w = 1 - FALCON_Q; w < FALCON_Q; w++) {
    for (int a = -INT16_MAX; a <= INT16_MAX; a += 2 * INT16_MAX) {
      const int16_t product = i16_first(multiply(i16_splat((int16_t)a), i16_splat((int16_t)w), f));
      CHECK((a * w - product) % FALCON_Q == 0 && 10 * abs(product) <= 11 * FALCON_Q);
    }
  }
  for (int a = -INT16_MAX; a <= INT16_MAX; a++) {
    CHECK(100 * abs(i16_first(reduce(i16_splat((int16_t)a), f))) <= 84 * FALCON_Q);
    CHECK(i16_first(centre(i16_splat((int16_t)a), f)) == centred(a, FALCON_Q));
  }
}

static void check_products(size_t n, unsigned trial) {
  static int16_t a[FALCON_MAX_N], b[FALCON_MAX_N], a_hat[FALCON_MAX_N], b_hat[FALCON_MAX_N];
  static complex64 x[FALCON_MAX_SLOTS], y[FALCON_MAX_SLOTS];
  fill_bounded16(a, n, 2 * FALCON_Q, trial);
  fill_bounded16(b, n, 2 * FALCON_Q, trial);
  pqs_falcon_ntt(memcpy(a_hat, a, sizeof a), n);
  pqs_falcon_ntt(memcpy(b_hat, b, sizeof b), n);
  pqs_falcon_multiply_ntt(a_hat, a_hat, b_hat, n);
  pqs_falcon_inverse_ntt(a_hat, n);

  pqs_falcon_fft_of(x, a, n / 2);
  pqs_falcon_fft_of(y, b, n / 2);
  for (size_t i = 0; i < n / 2; i++) x[i] = complex_mul(x[i], y[i], keep_sign());
  pqs_falcon_split(y, x, n / 2);
  pqs_falcon_merge(x, y, n / 2);
  pqs_falcon_inverse_fft(x, n / 2);
  for (size_t i = 0; i < n; i++) {
    const int64_t expected = product_at(a, b, n, i);
    CHECK(a_hat[i] == centred(expected, FALCON_Q));
    CHECK(nearest_integer(i < n / 2 ? real_part(x[i]) : imaginary_part(x[i - n / 2])) == expected);
  }
}

// exp(-r) exp(r) = 1, where the second is a long series in the widest type.
static void check_exponential(void) {
  for (int step = 0; step <= 1000; step++) {
    const double r = LN2 * step / 1000;
    long double sum = 1;
    for (int k = 30; k > 0; k--) sum = 1 + sum * r / k;
    const long double error = exp_of_minus(r) * sum - 1;
    CHECK(error < 0x1p-50 && error > -0x1p-50);
  }
}

static void check_needs_random(void) {
  const pqs_message message = {0};
  CHECK(pqs_signature_sign(&pqs_falcon512, NULL, &message, NULL, NULL, NULL, NULL) ==
        PQS_NEEDS_RANDOM);
}

int main(void) {
  check_modular_product();
  for (unsigned trial = 0; trial < 4; trial++) check_products((size_t)512 << trial % 2, trial);
  check_exponential();
  check_needs_random();
}
