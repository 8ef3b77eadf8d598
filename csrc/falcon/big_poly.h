// Polynomials modulo x^m + 1 whose coefficients have thousands of bits, for solving the NTRU
// equation. Nothing here branches on a coefficient.
#pragma once

#include <stdbool.h>

#include "falcon/fft.h"

enum { WORD_BITS = 31, WORD_MASK = INT32_MAX };

// A coefficient is `length` words in two's complement, the lowest first. The last word carries the
// sign, and the others are in [0, 2^31). Word w of coefficient i is words[row * w + step * i].
typedef struct {
  int32_t *words;
  size_t m, length, row, step;
} big_poly;

static inline big_poly big_poly_at(int32_t *words, size_t m, size_t length) {
  return (big_poly){words, m, length, m, 1};
}

// The a0 or the a1 of a0(x^2) + x a1(x^2), in the same memory.
static inline big_poly half_of(big_poly a, size_t parity) {
  return (big_poly){a.words + parity * a.step, a.m / 2, a.length, a.row, 2 * a.step};
}

// What a product is multiplied by: 2^shift, and perhaps -1 and x.
typedef struct {
  size_t shift;
  bool negated, times_x;
} product_factor;

// The words of room that a product takes, if b has these sizes.
#define PRODUCT_ROOM_WORDS(m, length) (2 * (m) * ((length) + 1))

// sum += a b factor, modulo what the sum can hold. The words of `a` may be any 32-bit numbers.
void pqs_big_add_product(const big_poly *sum, const big_poly *a, const big_poly *b,
                         product_factor factor, int32_t *room);

// Drops high words, which must hold only the sign.
void pqs_big_shorten(big_poly *a, size_t length);

// The FFT of the top `count` words of each coefficient, or of all there are. Returns how many bits
// it has left out below them.
size_t pqs_big_approximate(complex64 *out, const big_poly *a, size_t count);
