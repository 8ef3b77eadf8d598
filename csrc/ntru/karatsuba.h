// Eight Toeplitz products at once, one in each 16-bit lane, by Karatsuba and schoolbook.
#pragma once

#include "ntru/leaf.h"

// In vectors: 17 quarters of the size, 17 quarters of a quarter, and one leaf.
#define NTRU_KARATSUBA_SCRATCH_LENGTH(size) ((size_t)(size) / 16 * (17 * 4 + 17 + 1))

// Replaces v[i] by the sum of t[i - j] * v[j]. `size` is 16 times that of a leaf, and t[-size] to
// t[size - 1] are read.
void pqs_ntru_karatsuba(vec *v, const vec *t, size_t size, vec *scratch);
