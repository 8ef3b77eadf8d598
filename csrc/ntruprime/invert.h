// Inversion modulo q in constant time, by jumps of many division steps.
#pragma once

#include "ntruprime/divsteps.h"
#include "ntruprime/parameters.h"

enum {
  JUMP_WIDTH = 8,
  // One transform takes this many coefficients, and gives JUMP_STEPS fewer.
  JUMP_WINDOW = 3 * JUMP_STEPS,
  JUMP_POINTS = JUMP_WINDOW / JUMP_WIDTH,
  // The cofactors grow downwards, by JUMP_STEPS in each jump.
  JUMP_ROOM = 2 * NTRUPRIME_MAX_P + JUMP_WINDOW,
};

typedef struct {
  jump_matrix matrix;
  alignas(16) int16_t entries[2][2][JUMP_WINDOW];  // the matrix at each point, by column and row
  int16_t points[2][JUMP_WINDOW];
  int16_t diagonals[2][JUMP_POINTS][2 * JUMP_WIDTH];
  // f and g, and then the multiples of the input that they are.
  int16_t remainders[2][NTRUPRIME_MAX_P + 2 * JUMP_WINDOW], cofactors[2][JUMP_ROOM];
} invert_scratch;

// 1 / (3 * small), with coefficients at most q / 2 in magnitude. `small` must not be zero.
void pqs_ntruprime_invert_triple(const ntruprime_ring *ring, ntruprime_poly *inverse,
                                 const ntruprime_poly *small, invert_scratch *scratch);
