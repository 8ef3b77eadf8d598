// Polynomials from p random 32-bit words, which are in `scratch->words` and get used up.
#pragma once

#include "arith/sort32.h"
#include "ntruprime/parameters.h"

typedef struct {
  alignas(16) int32_t words[(NTRUPRIME_MAX_P + 15) / 16 * 16];
  int32_t sorting[SORT32_SCRATCH_WORDS(2048)];
} sample_scratch;

// Small, with any weight.
void pqs_ntruprime_sample_small(size_t p, ntruprime_poly *small, const sample_scratch *scratch);
// Small, with w coefficients that are not zero.
void pqs_ntruprime_sample_short(const ntruprime_parameters *parameters, ntruprime_poly *small,
                                sample_scratch *scratch);
// Each word modulo q, less (q - 1) / 2.
void pqs_ntruprime_sample_uniform(const ntruprime_ring *ring, ntruprime_poly *poly,
                                  const sample_scratch *scratch);
