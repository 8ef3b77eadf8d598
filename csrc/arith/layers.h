// A layer of butterflies over vectors held in registers, for either width of lane.
#pragma once

#include "backend/compiler.h"
#include "backend/lanes.h"

// Twiddles form a binary tree: node 1 splits the ring, and nodes 2n and 2n + 1 split the halves of
// node n. A layer works on the `count` vectors below `node`, `depth` levels down.
#define DEFINE_LAYER(name, factor, butterfly)                                                  \
  ALWAYS_INLINE void name(vec *v, size_t count, const factor *tree, size_t node, size_t depth, \
                          vec q) {                                                             \
    const size_t half = count >> (depth + 1);                                                  \
    UNROLLED (size_t i = 0; i < count / 2; i++) {                                              \
      const size_t block = i / half, first = i + block * half;                                 \
      butterfly(&v[first], &v[first + half], &tree[(node << depth) + block], q);               \
    }                                                                                          \
  }
