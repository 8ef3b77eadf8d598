// Ternary polynomials from random bytes. Coefficient n - 1 is always zero.
#pragma once

#include "arith/sort32.h"
#include "ntru/poly.h"

typedef struct {
  int32_t words[NTRU_MAX_N + 3];
  int32_t sorting[SORT32_SCRATCH_WORDS(1024)];
} ntru_sample_scratch;

// Both read NTRU_SAMPLE_BYTES.
void pqs_ntru_sample_fg(const ntru_parameters *parameters, ntru_poly *f, ntru_poly *g,
                        const uint8_t *random, ntru_sample_scratch *scratch);
void pqs_ntru_sample_rm(const ntru_parameters *parameters, ntru_poly *r, ntru_poly *m,
                        const uint8_t *random, ntru_sample_scratch *scratch);
