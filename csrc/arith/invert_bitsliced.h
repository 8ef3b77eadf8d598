// Constant-time inversion of polynomials over the fields of two and three elements.
//
// `modulus` has degree + 1 coefficients, the constant first and the last equal to 1. `in` and `out`
// have `degree` coefficients. `out` may be either of the other two. The result is all ones if `in`
// has an inverse; otherwise it is zero, and `out` has no meaning. It is as secret as `in`.
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { INVERT_MAX_DEGREE = 1279 };

// Reads the lowest bit of each coefficient, and writes 0 or 1.
uint32_t pqs_invert_mod2(int16_t *out, const int16_t *in, const int16_t *modulus, size_t degree);

// Coefficients are -1, 0 or 1.
uint32_t pqs_invert_mod3(int16_t *out, const int16_t *in, const int16_t *modulus, size_t degree);
