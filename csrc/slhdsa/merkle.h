// The trees of XMSS and FORS, a level at a time. The caller has set the address.
//
// A tree of some height is an array of nodes: node 1 is the root, and nodes 2i and 2i + 1 are the
// children of node i. So leaf j is node 2^height + j.
#pragma once

#include "slhdsa/hasher.h"

#define TREE_BYTES(n, height) ((size_t)(n) << ((height) + 1))

static inline uint8_t *leaf_of(uint8_t *tree, size_t height, size_t leaf, size_t n) {
  return tree + n * (((size_t)1 << height) + leaf);
}

// Computes the nodes above the leaves. In addresses, the leaves have the height `base` and the
// indexes from `first` on.
void pqs_merkle_build(slhdsa_hasher *hasher, uint8_t *tree, size_t height, size_t base,
                      uint32_t first);

// Writes the siblings on the way from a leaf to the root.
void pqs_merkle_path(uint8_t *path, const uint8_t *tree, size_t height, size_t leaf, size_t n);

// Replaces each of `count` leaves by the root that its path leads to. The paths lie `stride` bytes
// apart, and `indexes` are those of the leaves in addresses.
void pqs_merkle_climb(slhdsa_hasher *hasher, uint8_t *nodes, const uint32_t *indexes, size_t count,
                      const uint8_t *paths, size_t stride, size_t height);
