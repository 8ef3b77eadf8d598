#include "slhdsa/merkle.h"

NEVER_INLINE void pqs_merkle_build(slhdsa_hasher *hasher, uint8_t *tree, size_t height, size_t base,
                                   uint32_t first) {
  const size_t n = hasher->parameters->n;
  for (size_t level = 1; level <= height; level++) {
    pqs_slhdsa_flush(hasher);
    const uint32_t count = 1U << (height - level);
    for (uint32_t i = 0; i < count; i++) {
      const size_t node = count + i;
      pqs_slhdsa_hash(hasher, tree + n * node, (uint32_t)(base + level), (first >> level) + i,
                      tree + 2 * n * node, 2);
    }
  }
  pqs_slhdsa_flush(hasher);
}

NEVER_INLINE void pqs_merkle_path(uint8_t *path, const uint8_t *tree, size_t height, size_t leaf,
                                  size_t n) {
  for (size_t node = ((size_t)1 << height) + leaf; node > 1; node /= 2, path += n) {
    copy_nodes(path, tree + n * (node ^ 1), n);
  }
}

NEVER_INLINE void pqs_merkle_climb(slhdsa_hasher *hasher, uint8_t *nodes, const uint32_t *indexes,
                                   size_t count, const uint8_t *paths, size_t stride,
                                   size_t height) {
  const size_t n = hasher->parameters->n;
  for (uint32_t level = 0; level < height; level++) {
    pqs_slhdsa_flush(hasher);
    for (size_t i = 0; i < count; i++) {
      uint8_t children[2 * SLHDSA_MAX_N];
      const size_t side = indexes[i] >> level & 1;
      copy_nodes(children + n * side, nodes + n * i, n);
      copy_nodes(children + n * (1 - side), paths + stride * i + n * level, n);
      pqs_slhdsa_hash(hasher, nodes + n * i, level + 1, indexes[i] >> (level + 1), children, 2);
    }
  }
  pqs_slhdsa_flush(hasher);
}
