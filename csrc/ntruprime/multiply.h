// Multiplication in the ring, as a Toeplitz matrix made from one factor times the other as a
// vector. Either may be prepared once and used many times.
#pragma once

#include "ntruprime/parameters.h"

enum { MULTIPLY_WIDTH = 32 };

// A prepared factor has one block for each point.
#define MULTIPLY_POINTS(p) ((size_t)COSET_POINTS * ((p) / (3 * MULTIPLY_WIDTH) + 1))
enum { MULTIPLY_MAX_POINTS = MULTIPLY_POINTS(NTRUPRIME_MAX_P) };

// A Toeplitz matrix whose diagonals are the quarters A B C D takes three products of half the size.
typedef struct {
  alignas(16) int16_t middle[MULTIPLY_WIDTH];   // B, C
  int16_t differences[3 * MULTIPLY_WIDTH / 2];  // A - B, B - C, C - D
} matrix_block;

// For the halves b0 and b1: -b0, b1 and b0 + b1.
typedef struct {
  alignas(16) int16_t halves[3][MULTIPLY_WIDTH / 2];
} vector_block;

typedef struct {
  alignas(16) int16_t diagonals[MULTIPLY_MAX_POINTS * MULTIPLY_WIDTH];
  int16_t points[MULTIPLY_MAX_POINTS * MULTIPLY_WIDTH];
} multiply_scratch;

// The coefficients must be at most q / 2 in magnitude.
void pqs_ntruprime_prepare_matrix(const ntruprime_ring *ring, matrix_block *matrix,
                                  const ntruprime_poly *a, multiply_scratch *scratch);
// Clears what follows the coefficients.
void pqs_ntruprime_prepare_vector(const ntruprime_ring *ring, vector_block *vector,
                                  ntruprime_poly *small);

// The coefficients of the product are at most q / 2 in magnitude.
void pqs_ntruprime_multiply(const ntruprime_ring *ring, ntruprime_poly *product,
                            const matrix_block *matrix, const vector_block *vector,
                            multiply_scratch *scratch);
