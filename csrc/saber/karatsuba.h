// Inner products in Z[y] / (y^64 + 1) modulo 2^16, one in each lane, by five levels of Karatsuba.
// Each level splits even from odd coefficients, so that every smaller product is negacyclic too and
// none doubles in length.
#pragma once

#include "backend/lanes.h"
#include "saber/parameters.h"

enum { KARATSUBA_N = 64 };

// Coefficient j + 8 * i is at karatsuba_block(j) + i.
typedef struct {
  vec coefficients[KARATSUBA_N];
} karatsuba_operand;

// Reverses the bits of j < 8, so that at each of the three upper levels the even coefficients are
// the first half.
static inline size_t karatsuba_block(size_t j) { return 8 * ((j & 1) << 2 | (j & 2) | j >> 2); }

typedef struct {
  // The sums of halves, for sizes 32, 16 and 8: those of size n start at coefficient n.
  karatsuba_operand a_sums[SABER_MAX_L], b_sums[SABER_MAX_L];
  // Likewise the three products of size n, from 3 * n.
  vec products[3 * KARATSUBA_N];
} karatsuba_scratch;

// The sum of a[i] * b[i], in natural order, for 1 to SABER_MAX_L terms. Interpolation is lazy: it
// is done once, on the sum.
void pqs_karatsuba_dot(vec out[KARATSUBA_N], const karatsuba_operand *a, const karatsuba_operand *b,
                       size_t terms, karatsuba_scratch *scratch);
