// Products of a polynomial mod 251 and a short one, for n = 512 or 1024.
//
// 251 has no roots of unity of a useful order, so the product is taken over the integers, where it
// is at most 125 * LAC_MAX_WEIGHT = 48000, by NTTs mod 257 and mod 769 and the Chinese remainder
// theorem. With y = x^m and m = n / 256, a polynomial is m parts in Z[y] / (y^256 + 1), and
// multiplying by it is an m x m Toeplitz matrix over that ring. Each row is then one
// pqs_ntt16_dot().
#pragma once

#include "arith/ntt16.h"
#include "lac/parameters.h"

enum { LAC_PRIMES = 2, LAC_MAX_PARTS = LAC_MAX_N / NTT16_N };

// The diagonals of the matrix: y times parts 1 to m - 1, then parts 0 to m - 1.
typedef struct {
  ntt16_element diagonals[LAC_PRIMES][2 * LAC_MAX_PARTS - 1];
} lac_matrix;

// The parts, last first.
typedef struct {
  ntt16_multiplier parts[LAC_PRIMES][LAC_MAX_PARTS];
} lac_vector;

typedef struct {
  poly16 parts[LAC_PRIMES][LAC_MAX_PARTS];
  ntt16_element element;
  int8_t centred[LAC_MAX_N];
} lac_multiply_scratch;

// The coefficients are any bytes.
void pqs_lac_make_matrix(lac_matrix *out, const uint8_t *poly, size_t n,
                         lac_multiply_scratch *scratch);

// The coefficients are -1, 0 or 1, and at most LAC_MAX_WEIGHT are not zero.
void pqs_lac_make_vector(lac_vector *out, const int8_t *poly, size_t n,
                         lac_multiply_scratch *scratch);

// The coefficients come out in [0, 251).
void pqs_lac_multiply(uint8_t *out, const lac_matrix *matrix, const lac_vector *vector, size_t n,
                      lac_multiply_scratch *scratch);

extern const ntt16_ring pqs_lac_rings[LAC_PRIMES];  // mod 257 and mod 769
extern const factor16 pqs_lac_crt_factor;           // 1 / 769 mod 257
extern const modulus16 pqs_lac_modulus;
// 1 in the even lanes, and in the odd ones the root of that pair.
extern const factor16 pqs_lac_roots[LAC_PRIMES][NTT16_N / 8];
