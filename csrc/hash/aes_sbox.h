// The AES S-box on bit planes, by the circuit of Boyar and Peralta (ePrint 2009/191).
//
// A byte is read as a pair (a, b) over GF(16). Its inverse is that pair divided by its norm, which
// takes three products in GF(16) and one inversion there. Karatsuba's method makes a product nine
// ANDs, between nine sums of each factor's bits.
#pragma once

#include "backend/compiler.h"
#include "backend/lanes.h"

// The Karatsuba sums of a and of b, and the part of the norm that is linear in the byte.
ALWAYS_INLINE void sbox_enter(vec a[9], vec b[9], vec norm[4], const vec bits[8]) {
  const vec bits65 = vec_xor(bits[6], bits[5]);
  a[2] = bits[0];
  a[4] = vec_xor(bits65, bits[0]);
  b[2] = vec_xor(a[4], bits[4]);
  b[3] = vec_xor(bits[7], bits[1]);
  b[4] = vec_xor(a[4], bits[1]);
  b[5] = vec_xor(a[4], bits[7]);
  b[6] = vec_xor(bits[7], bits[4]);
  b[7] = vec_xor(bits[4], bits[2]);
  b[8] = vec_xor(bits[7], bits[2]);
  b[0] = vec_xor(b[3], b[7]);
  b[1] = vec_xor(b[4], b[8]);
  const vec shared = vec_xor(bits[3], b[0]);
  norm[0] = vec_xor(shared, bits[6]);
  a[0] = vec_xor(shared, bits[2]);
  a[1] = vec_xor(a[0], bits[0]);
  a[6] = vec_xor(norm[0], b[6]);
  a[8] = vec_xor(a[0], bits65);
  a[7] = vec_xor(a[6], a[8]);
  a[5] = vec_xor(a[6], bits[0]);
  a[3] = vec_xor(a[6], bits65);
  norm[1] = vec_xor(a[8], b[8]);
  norm[2] = vec_xor(a[3], b[3]);
  norm[3] = vec_xor(a[3], bits[7]);
}

// Adds a * b to the norm.
ALWAYS_INLINE void sbox_add_product(vec norm[4], const vec a[9], const vec b[9]) {
  vec halves[3][2];
  UNROLLED (size_t i = 0; i < 3; i++) {
    const vec common = vec_and(a[3 * i], b[3 * i]);
    UNROLLED (size_t j = 0; j < 2; j++) {
      halves[i][j] = vec_xor(common, vec_and(a[3 * i + j + 1], b[3 * i + j + 1]));
    }
  }
  UNROLLED (size_t i = 0; i < 4; i++) {
    norm[i] = vec_xor(norm[i], vec_xor(halves[i / 2][i % 2], halves[2][i % 2]));
  }
}

// The Karatsuba sums of 1 / n in GF(16), with five ANDs.
ALWAYS_INLINE void sbox_invert(vec c[9], const vec n[4]) {
  const vec n01 = vec_xor(n[0], n[1]), cross = vec_and(n[0], n[2]), factor = vec_xor(n[3], cross);
  c[5] = vec_xor(vec_and(n01, factor), n[1]);
  c[2] = vec_xor(vec_and(vec_xor(n[1], cross), vec_xor(n[2], n[3])), n[3]);
  const vec product = vec_and(n[3], vec_xor(factor, c[2]));
  c[0] = vec_xor(product, n[2]);
  c[1] = vec_xor(c[0], c[2]);
  c[4] = vec_xor(n01, vec_and(c[5], vec_xor(factor, product)));
  c[3] = vec_xor(c[5], c[4]);
  c[6] = vec_xor(c[5], c[2]);
  c[8] = vec_xor(c[4], c[1]);
  c[7] = vec_xor(c[6], c[8]);
}

// From the terms of a / norm and b / norm back to a byte, through the S-box's affine map.
ALWAYS_INLINE void sbox_leave(vec bits[8], const vec p[9], const vec r[9]) {
  const vec r67 = vec_xor(r[6], r[7]), p03 = vec_xor(p[0], p[3]), p5r4 = vec_xor(p[5], r[4]);
  const vec p4r67 = vec_xor(p[4], r67), p367 = vec_xor(p[3], vec_xor(p[6], p[7]));
  const vec p023r3 = vec_xor(vec_xor(p[2], r[3]), p03), p3467 = vec_xor(p[4], p367);
  const vec first = vec_xor(vec_xor(r[0], r[1]), p4r67), second = vec_xor(p[1], first);
  const vec third = vec_xor(vec_xor(p[7], p[8]), p4r67);
  const vec fourth = vec_xor(vec_xor(r[5], p023r3), third);
  bits[7] = vec_xor(p367, first);
  bits[4] = vec_xor(p03, second);
  bits[6] = vec_xor(p3467, bits[4]);
  bits[5] = vec_xor(vec_xor(r[7], r[8]), vec_xor(p3467, fourth));
  bits[3] = vec_xor(vec_xor(p[2], p[5]), second);
  bits[2] = vec_xor(vec_xor(r[1], r[2]), fourth);
  bits[1] = vec_xor(vec_xor(r[3], p5r4), third);
  bits[0] = vec_xor(p5r4, vec_xor(r67, p023r3));
}

// The S-box without its constant, 0x63.
ALWAYS_INLINE void sbox_without_constant(vec bits[8]) {
  vec a[9], b[9], norm[4], inverse[9];
  sbox_enter(a, b, norm, bits);
  sbox_add_product(norm, a, b);
  sbox_invert(inverse, norm);
  UNROLLED (size_t i = 0; i < 9; i++) {
    a[i] = vec_and(a[i], inverse[i]);
    b[i] = vec_and(b[i], inverse[i]);
  }
  sbox_leave(bits, a, b);
}
