// Layers of butterflies over vectors held in registers, for either width of lane.
#pragma once

#include "backend/compiler.h"
#include "backend/lanes.h"

// Twiddles form a binary tree: node 1 splits the ring, and nodes 2n and 2n + 1 split the halves of
// node n. A layer works on the `count` vectors below `node`, `depth` levels down.
#define DEFINE_LAYER(name, factor, butterfly)                                                  \
  ALWAYS_INLINE void name(vec *v, size_t count, const factor *tree, size_t node, size_t depth, \
                          vec q) {                                                             \
    const size_t half = count >> (depth + 1);                                                  \
    UNROLLED (size_t block = 0; block < (size_t)1 << depth; block++) {                         \
      UNROLLED (size_t i = 0; i < half; i++) {                                                 \
        vec *const first = v + 2 * half * block + i;                                           \
        butterfly(first, first + half, &tree[(node << depth) + block], q);                     \
      }                                                                                        \
    }                                                                                          \
  }

// v[k] becomes v0 + w^k v1 + w^2k v2, for a primitive cube root of unity w. That takes one product,
// because 1 + w + w^2 = 0.
#define DEFINE_RADIX3_BUTTERFLY(n, mul)                                         \
  ALWAYS_INLINE void radix3_butterfly##n(vec v[3], const factor##n *w, vec q) { \
    const vec product = mul(i##n##_sub(v[1], v[2]), w, q);                      \
    const vec sum = i##n##_add(v[0], i##n##_add(v[1], v[2]));                   \
    const vec second = i##n##_add(i##n##_sub(v[0], v[2]), product);             \
    v[2] = i##n##_sub(i##n##_sub(v[0], v[1]), product);                         \
    v[1] = second;                                                              \
    v[0] = sum;                                                                 \
  }
