// A run of Bernstein and Yang's division steps modulo q. A run of n steps depends only on the first
// n coefficients of f and g, and amounts to a 2 x 2 matrix of polynomials with n coefficients.
#pragma once

#include "ntruprime/field.h"

enum { JUMP_STEPS = 96 };

// What one column of the matrix adds to the new f and to the new g.
typedef struct {
  alignas(16) int16_t f[JUMP_STEPS];
  int16_t g[JUMP_STEPS];
} jump_column;

// After n steps, the new f is x (from_f.f f + from_g.f g) / x^n, and the new g is
// (from_f.g f + from_g.g g) / x^n. Coefficients stay below 1.4 q in magnitude.
typedef struct {
  jump_column from_f, from_g;
  int16_t delta;
} jump_matrix;

// Continues from `matrix->delta`, and returns the constant coefficient of the new f. Reads
// JUMP_STEPS + 1 coefficients of f, and JUMP_STEPS of g.
int16_t pqs_ntruprime_divsteps(const prime_field *field, jump_matrix *matrix, const int16_t *f,
                               const int16_t *g, size_t steps);
