// Butterflies on 32-bit lanes, and several layers of them merged over vectors held in registers.
#pragma once

#include "arith/modulus32.h"
#include "backend/compiler.h"

// Cooley-Tukey: (a, b) becomes (a + wb, a - wb). Both bounds grow by 2q.
ALWAYS_INLINE void forward_butterfly32(vec *a, vec *b, const factor32 *w, vec q) {
  const vec product = mod32_mul(*b, w, q);
  *b = i32_sub(*a, product);
  *a = i32_add(*a, product);
}

// Gentleman-Sande: (a, b) becomes (a + b, w(a - b)). The sum of both bounds must suit mod32_mul().
ALWAYS_INLINE void inverse_butterfly32(vec *a, vec *b, const factor32 *w, vec q) {
  const vec difference = i32_sub(*a, *b);
  *a = i32_add(*a, *b);
  *b = mod32_mul(difference, w, q);
}

// Twiddles form a binary tree, as in butterflies16.h. A layer works on the `count` vectors below
// `node`, `depth` levels down.
#define DEFINE_LAYER32(name, butterfly)                                                          \
  ALWAYS_INLINE void name(vec *v, size_t count, const factor32 *tree, size_t node, size_t depth, \
                          vec q) {                                                               \
    const size_t half = count >> (depth + 1);                                                    \
    UNROLLED (size_t i = 0; i < count / 2; i++) {                                                \
      const size_t block = i / half, first = i + block * half;                                   \
      butterfly(&v[first], &v[first + half], &tree[(node << depth) + block], q);                 \
    }                                                                                            \
  }
DEFINE_LAYER32(forward_layer32, forward_butterfly32)
DEFINE_LAYER32(inverse_layer32, inverse_butterfly32)
