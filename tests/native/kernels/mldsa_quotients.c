// The rival Barrett multiplications against their bounds, and their NTTs against the library's.
#include <string.h>

#include "check.h"
#include "mldsa/parameters.h"
#include "multipliers/mldsa/quotients.h"

enum { N = MLDSA_N, Q = MLDSA_Q, MAX_INPUT = INT32_MAX - (1 << 22) };

typedef struct {
  void (*fill_tables)(rival_tables *);
  void (*forward)(const ntt32_ring *, ntt32_element *, const poly32 *);
  void (*inverse)(const ntt32_ring *, poly32 *, const ntt32_element *);
  vec (*mul)(vec, const factor32 *, vec);
  int32_t low, high;
} rival;

#define RIVAL(name, low, high)                                                                   \
  (rival) {                                                                                      \
    pqs_##name##_tables, pqs_##name##_forward, pqs_##name##_inverse, pqs_##name##_mul, low, high \
  }

// An approximate quotient is worst where the low half of the input is at an edge.
static int32_t input(unsigned trial) {
  static const int32_t LOW_HALVES[] = {0, 0x7FFF, 0x8000, 0xFFFF};
  if (trial % 3 != 2) return bounded_value(MAX_INPUT, trial);
  return (bounded_value(MAX_INPUT - 0x10000, 3) & ~0xFFFF) | LOW_HALVES[next_random() % 4];
}

static void check_factor(const rival *method, const factor32 *w) {
  for (unsigned trial = 0; trial < 300; trial++) {
    int32_t a[4], products[4];
    for (size_t i = 0; i < 4; i++) a[i] = input(trial);
    vec_store(products, method->mul(vec_load(a), w, i32_splat(Q)));
    for (size_t i = 0; i < 4; i++) {
      CHECK(products[i] > method->low && products[i] < method->high);
      CHECK(residue(products[i], Q) == residue((int64_t)a[i] * w->value[i], Q));
    }
  }
}

static void check_transforms(const rival *method, const ntt32_ring *ring, unsigned trial) {
  poly32 polys[2];
  ntt32_element elements[2];
  for (size_t i = 0; i < N; i++) polys->coefficients[i] = bounded_value(Q - 1, trial);
  method->forward(ring, &elements[0], polys);
  pqs_ntt32_forward(&pqs_mldsa_ring, &elements[1], polys);
  for (size_t i = 0; i < N; i++) {
    CHECK((elements[0].coefficients[i] - elements[1].coefficients[i]) % Q == 0);
    elements->coefficients[i] = bounded_value(NTT32_PRODUCT_BOUND * Q - 1, trial);
  }
  method->inverse(ring, &polys[0], elements);
  pqs_ntt32_inverse(&pqs_mldsa_ring, &polys[1], elements);
  CHECK(memcmp(&polys[0], &polys[1], sizeof *polys) == 0);
}

static void check_rival(rival method) {
  static rival_tables tables;
  method.fill_tables(&tables);
  for (size_t i = 1; i < 128; i++) check_factor(&method, &tables.ring.twiddles[i]);
  for (unsigned trial = 0; trial < 12; trial++) check_transforms(&method, &tables.ring, trial);
}

int main(void) {
  check_rival(RIVAL(approximate_barrett, -3 * Q / 4, 7 * Q / 4));
  check_rival(RIVAL(float_barrett, -23 * Q / 32, 23 * Q / 32));
}
