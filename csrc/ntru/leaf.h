// The smallest products of karatsuba.c, unrolled for each size. CMake picks the target's winner:
// leaf_in_registers.c on Neon, and leaf_sliding.c elsewhere.
#pragma once

#include "backend/lanes.h"

enum { NTRU_MAX_LEAF = 13 };

// Replaces v[i] by the sum of t[i - j] * v[j], for a size of 8, 11 or 13. May use as many vectors
// of scratch memory.
typedef void ntru_toeplitz_product(vec *v, const vec *t, vec *scratch);
ntru_toeplitz_product pqs_ntru_leaf8, pqs_ntru_leaf11, pqs_ntru_leaf13;
