// Z_q[x] / (x^n + 1) for q = 12289, by a complete NTT in 16-bit lanes.
#pragma once

#include "backend/lanes.h"
#include "falcon/parameters.h"

// From coefficients of at most 2q in magnitude to values of at most 2q.
void pqs_falcon_ntt(int16_t *a, size_t n);

// From values of at most 1.2q to coefficients in [-q / 2, q / 2].
void pqs_falcon_inverse_ntt(int16_t *a, size_t n);

// Products of transforms, of at most 1.1q. `out` may be either factor.
void pqs_falcon_multiply_ntt(int16_t *out, const int16_t *a, const int16_t *b, size_t n);

// Inverts each value of a transform. Returns other than zero if one of them is zero.
uint32_t pqs_falcon_invert_ntt(int16_t *a, size_t n);

// a - b, in [-q / 2, q / 2], for a in [0, q) and b in [-q / 2, q / 2].
void pqs_falcon_subtract(int16_t *out, const int16_t *a, const int16_t *b, size_t n);
