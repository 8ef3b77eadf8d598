// NTRU Prime's rings, and multiplication in them by the book.
#pragma once

#include <string.h>

#include "check.h"
#include "ntruprime/parameters.h"

static const ntruprime_ring *const RINGS[] = {&pqs_ntruprime_ring653,  &pqs_ntruprime_ring761,
                                              &pqs_ntruprime_ring857,  &pqs_ntruprime_ring953,
                                              &pqs_ntruprime_ring1013, &pqs_ntruprime_ring1277};
enum { RING_COUNT = sizeof RINGS / sizeof *RINGS };

static inline int32_t modulus_of(const ntruprime_ring *ring) { return ring->field->modulus.q[0]; }

// What follows the coefficients is rubbish, which no kernel may depend on.
static inline void fill_poly(ntruprime_poly *poly, size_t p, int32_t bound, unsigned trial) {
  random_bytes(poly, sizeof *poly);
  fill_bounded16(poly->coefficients, p, bound, trial);
}

static inline void schoolbook(const ntruprime_ring *ring, ntruprime_poly *product,
                              const ntruprime_poly *a, const ntruprime_poly *small) {
  const size_t p = ring->p;
  int32_t c[2 * NTRUPRIME_MAX_P] = {0};
  for (size_t i = 0; i < p; i++) {
    for (size_t j = 0; j < p; j++) c[i + j] += a->coefficients[i] * small->coefficients[j];
  }
  for (size_t i = 0; i < p; i++) {
    const int32_t folded = c[i] + c[i + p] + (i ? c[i + p - 1] : 0);
    product->coefficients[i] = (int16_t)centred(folded, modulus_of(ring));
  }
}

static inline bool same_poly(const ntruprime_poly *a, const ntruprime_poly *b, size_t p) {
  return memcmp(a, b, p * sizeof(int16_t)) == 0;
}
