// scripts/tables/outputs/falcon.ts generates these, and says how.
#pragma once

#include "falcon/parameters.h"

enum { FALCON_RCDT_LENGTH = 18, FALCON_KEY_CDT_LENGTH = 26 };

// The FFT's roots, as pairs of a real and an imaginary part. Entry i is the root of node 2i.
extern const double pqs_falcon_fft_roots[FALCON_MAX_N / 4][2];

// The NTT's roots: a vector for each of the first three layers, and then nodes 8 to 1023.
extern const int16_t pqs_falcon_ntt_roots[3 * 8 + FALCON_MAX_N - 8];

// Table 3.1: the high 40 and the low 32 bits of the base sampler's reverse cumulative distribution.
extern const uint64_t pqs_falcon_rcdt_high[FALCON_RCDT_LENGTH],
    pqs_falcon_rcdt_low[FALCON_RCDT_LENGTH];

// Out of 2^63, for a coefficient of f or g at n = 1024: the chance of zero and, if it is not zero,
// those of a magnitude above 1, above 2 and so on.
extern const uint64_t pqs_falcon_key_zero, pqs_falcon_key_cdt[FALCON_KEY_CDT_LENGTH];
