// See shared/single_twins.h.
#pragma once

#ifndef __AVX2__
#include "shared/single_twins.h"

#else
#include "backend/lanes.h"

enum { TWIN_VECTORS = 2 };

typedef __m256i twin;

static inline twin twin_splat(vec a) { return _mm256_broadcastsi128_si256(a); }
static inline vec twin_first(twin a) { return _mm256_castsi256_si128(a); }
static inline twin twin_and(twin a, twin b) { return a & b; }
static inline twin twin_or(twin a, twin b) { return a | b; }
static inline twin twin_xor(twin a, twin b) { return a ^ b; }

static inline twin twin_rotate_bits(twin a) {
  return _mm256_srli_epi64(a, 1) | _mm256_slli_epi64(_mm256_alignr_epi8(a, a, 8), 63);
}
#endif
