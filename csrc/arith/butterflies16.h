// Butterflies on 16-bit lanes, and several layers of them merged over vectors held in registers.
#pragma once

#include "arith/layers.h"
#include "arith/modulus16.h"

// Cooley-Tukey: (a, b) becomes (a + wb, a - wb). Both bounds grow by that of a product.
ALWAYS_INLINE void forward_butterfly16(vec *a, vec *b, const factor16 *w, vec q) {
  const vec product = mul_factor16(*b, w, q);
  *b = i16_sub(*a, product);
  *a = i16_add(*a, product);
}

// Gentleman-Sande: (a, b) becomes (a + b, w(a - b)). The sum of both bounds must fit 16 bits.
ALWAYS_INLINE void inverse_butterfly16(vec *a, vec *b, const factor16 *w, vec q) {
  const vec difference = i16_sub(*a, *b);
  *a = i16_add(*a, *b);
  *b = mul_factor16(difference, w, q);
}

// v[k] becomes v0 + w^k v1 + w^2k v2, for a primitive cube root of unity w. That takes one product,
// because 1 + w + w^2 = 0.
ALWAYS_INLINE void radix3_butterfly16(vec v[3], const factor16 *w, vec q) {
  const vec product = mul_factor16(i16_sub(v[1], v[2]), w, q);
  const vec sum = i16_add(v[0], i16_add(v[1], v[2]));
  const vec second = i16_add(i16_sub(v[0], v[2]), product);
  v[2] = i16_sub(i16_sub(v[0], v[1]), product);
  v[1] = second;
  v[0] = sum;
}

DEFINE_LAYER(forward_layer16, factor16, forward_butterfly16)
DEFINE_LAYER(inverse_layer16, factor16, inverse_butterfly16)
