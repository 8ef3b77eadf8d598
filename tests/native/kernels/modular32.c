// The 32-bit modular operations, at random and at the edges of their stated bounds.
#include "check.h"
#include "mldsa/parameters.h"

enum { Q = MLDSA_Q, MAX_INPUT = INT32_MAX - 0xFFFF, TRIALS = 600 };

static void check_factor(const factor32 *w) {
  for (unsigned trial = 0; trial < TRIALS; trial++) {
    int32_t a[4], products[4], settled[4];
    for (size_t i = 0; i < 4; i++) a[i] = bounded_value(MAX_INPUT, trial);
    const vec product = mod32_mul(vec_load(a), w, i32_splat(Q));
    vec_store(products, product);
    vec_store(settled, mod32_settle(product, i32_splat(Q)));
    for (size_t i = 0; i < 4; i++) {
      CHECK(products[i] > -Q && products[i] < 2 * Q);
      CHECK(settled[i] == residue(products[i], Q));
      CHECK(settled[i] == residue((int64_t)a[i] * w->value[i], Q));
    }
  }
}

static void check_wide(const modulus32 *modulus, unsigned trial) {
  int32_t factors[4][4], reduced[4];
  for (size_t i = 0; i < 16; i++) factors[i / 4][i % 4] = bounded_value(1 << 30, trial);
  const wide32 sum = wide32_mul_add(wide32_mul(vec_load(factors[0]), vec_load(factors[1])),
                                    vec_load(factors[2]), vec_load(factors[3]));
  vec_store(reduced, mod32_reduce_wide(sum, vec_load(modulus->q_inverse), vec_load(modulus->q)));
  for (size_t i = 0; i < 4; i++) {
    const int64_t a =
        (int64_t)factors[0][i] * factors[1][i] + (int64_t)factors[2][i] * factors[3][i];
    const int64_t scaled = reduced[i] * (1LL << 32);
    CHECK((scaled - a) % Q == 0);
    CHECK(llabs(scaled) <= llabs(a) + Q * (1LL << 31));
  }
}

int main(void) {
  const ntt32_ring *ring = &pqs_mldsa_ring;
  check_factor(&ring->modulus.one);
  check_factor(&ring->scale);
  check_factor(&ring->scaled_twiddle);
  for (size_t i = 1; i < 128; i++) check_factor(&ring->twiddles[i]);
  for (unsigned trial = 0; trial < 10 * TRIALS; trial++) check_wide(&ring->modulus, trial);
}
