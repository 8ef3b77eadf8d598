// The round of ChaCha (RFC 8439), on four blocks at a time: one in each lane.
#pragma once

#include "backend/compiler.h"
#include "backend/shuffles.h"

#define CHACHA_CONSTANT "expand 32-byte k"

ALWAYS_INLINE vec rotate_left(vec a, unsigned count) {
  if (count == 16) return i16_swap_pairs(a);
  return vec_or(i32_shift_left(a, count), u32_shift_right(a, 32 - count));
}

// Section 2.1.
ALWAYS_INLINE void quarter_round(vec *a, vec *b, vec *c, vec *d) {
  *a = i32_add(*a, *b);
  *d = rotate_left(vec_xor(*d, *a), 16);
  *c = i32_add(*c, *d);
  *b = rotate_left(vec_xor(*b, *c), 12);
  *a = i32_add(*a, *b);
  *d = rotate_left(vec_xor(*d, *a), 8);
  *c = i32_add(*c, *d);
  *b = rotate_left(vec_xor(*b, *c), 7);
}

// A quarter round on each column or, with a slant of 1, on each diagonal.
ALWAYS_INLINE void chacha_round(vec x[16], size_t slant) {
  UNROLLED (size_t i = 0; i < 4; i++) {
    quarter_round(&x[i], &x[4 + (i + slant) % 4], &x[8 + (i + 2 * slant) % 4],
                  &x[12 + (i + 3 * slant) % 4]);
  }
}
