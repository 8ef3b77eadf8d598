// The NTT of csrc/arith/ntt32.c, with other ways to find the quotient of a Barrett multiplication.
#pragma once

#include "arith/ntt32.h"

// A rival keeps its own quotients in the place of the back end's. The second ring holds another
// word for each, at the same offset.
typedef struct {
  ntt32_ring ring, second;
} rival_tables;

// The first function fills the tables for ML-DSA's ring. The last is the rival of mod32_mul().
#define DECLARE_RIVAL_NTT(name)                                                            \
  void pqs_##name##_tables(rival_tables *out);                                             \
  void pqs_##name##_forward(const ntt32_ring *ring, ntt32_element *out, const poly32 *in); \
  void pqs_##name##_inverse(const ntt32_ring *ring, poly32 *out, const ntt32_element *in); \
  vec pqs_##name##_mul(vec a, const factor32 *w, vec q);

DECLARE_RIVAL_NTT(approximate_barrett)
DECLARE_RIVAL_NTT(float_barrett)
