// R[x] / (x^n + 1) in the FFT representation (section 3.5). A polynomial's values come in conjugate
// pairs, so it is `slots` = n / 2 of them. Before the transform, slot i holds coefficients i and
// n / 2 + i.
#pragma once

#include "falcon/complex.h"
#include "falcon/parameters.h"

enum { FALCON_MAX_SLOTS = FALCON_MAX_N / 2 };

void pqs_falcon_fft(complex64 *a, size_t slots);
void pqs_falcon_inverse_fft(complex64 *a, size_t slots);

// The transform of integer coefficients.
void pqs_falcon_fft_of(complex64 *out, const int16_t *coefficients, size_t slots);

// Algorithms 1 and 2, splitfft and mergefft, between f and the f0 and f1 of f0(x^2) + x f1(x^2).
// Those two lie one after the other in `halves`. There are at least two slots.
void pqs_falcon_split(complex64 *halves, const complex64 *f, size_t slots);
void pqs_falcon_merge(complex64 *f, const complex64 *halves, size_t slots);
