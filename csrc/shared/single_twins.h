// backend/twins.h, for a target whose registers hold one `vec`.
//
// A twin is the most vectors, up to two, that one instruction of bit logic handles. It serves a
// kernel that does the same to two sets of vectors.
#pragma once

#include "backend/shuffles.h"

enum { TWIN_VECTORS = 1 };

typedef vec twin;

static inline twin twin_splat(vec a) { return a; }
static inline vec twin_first(twin a) { return a; }
static inline twin twin_and(twin a, twin b) { return vec_and(a, b); }
static inline twin twin_or(twin a, twin b) { return vec_or(a, b); }
static inline twin twin_xor(twin a, twin b) { return vec_xor(a, b); }

// Rotates the 128 bits of each vector right by one.
static inline twin twin_rotate_bits(twin a) {
  return vec_or(u64_shift_right(a, 1), i64_shift_left(vec_window(a, a, 8), 63));
}
