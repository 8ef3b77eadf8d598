// Butterflies on 16-bit lanes, and several layers of them merged over vectors held in registers.
#pragma once

#include "arith/modulus16.h"
#include "backend/compiler.h"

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

// Twiddles form a binary tree: node 1 splits the ring, and nodes 2n and 2n + 1 split the halves of
// node n. A layer works on the `count` vectors below `node`, `depth` levels down.
#define DEFINE_LAYER16(name, butterfly)                                                          \
  ALWAYS_INLINE void name(vec *v, size_t count, const factor16 *tree, size_t node, size_t depth, \
                          vec q) {                                                               \
    const size_t half = count >> (depth + 1);                                                    \
    UNROLLED (size_t i = 0; i < count / 2; i++) {                                                \
      const size_t block = i / half, first = i + block * half;                                   \
      butterfly(&v[first], &v[first + half], &tree[(node << depth) + block], q);                 \
    }                                                                                            \
  }
DEFINE_LAYER16(forward_layer16, forward_butterfly16)
DEFINE_LAYER16(inverse_layer16, inverse_butterfly16)
