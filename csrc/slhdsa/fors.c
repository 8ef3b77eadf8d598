#include "slhdsa/fors.h"

// The leaf that the digest picks in each tree, counted across all the trees.
static void pick_leaves(const slhdsa_parameters *parameters, uint32_t *indexes, const uint8_t *md) {
  base_2b(indexes, md, parameters->a, parameters->k);
  for (uint32_t i = 0; i < parameters->k; i++) indexes[i] += i << parameters->a;
}

static void compress_roots(slhdsa_hasher *hasher, uint8_t *pk, key_position position) {
  pqs_slhdsa_set_address(hasher, position, FORS_ROOTS);
  pqs_slhdsa_compress(hasher, pk, hasher->gathered, hasher->parameters->k);
}

// Algorithm 15, fors_node, for the subtree over the leaves from `first` on. If the leaf `picked` is
// among them, its secret and its path so far go to `sig`.
static void build_part(slhdsa_hasher *hasher, uint8_t *tree, size_t height, uint32_t first,
                       uint32_t picked, uint8_t *sig, key_position position) {
  const size_t n = hasher->parameters->n;
  const uint32_t count = 1U << height, place = picked - first;
  uint8_t *const leaves = leaf_of(tree, height, 0, n);

  // Algorithm 14, fors_skGen.
  pqs_slhdsa_set_address(hasher, position, FORS_PRF);
  for (uint32_t i = 0; i < count; i++)
    pqs_slhdsa_hash(hasher, leaves + n * i, 0, first + i, hasher->sk_seed, 1);

  pqs_slhdsa_set_address(hasher, position, FORS_TREE);
  if (place < count) copy_nodes(sig, leaves + n * place, n);
  for (uint32_t i = 0; i < count; i++)
    pqs_slhdsa_hash(hasher, leaves + n * i, 0, first + i, leaves + n * i, 1);
  pqs_merkle_build(hasher, tree, height, 0, first);
  if (place < count) pqs_merkle_path(sig + n, tree, height, place, n);
}

void pqs_fors_sign(slhdsa_hasher *hasher, uint8_t *sig, uint8_t *pk, const uint8_t *md,
                   key_position position, uint8_t *room) {
  const slhdsa_parameters *parameters = hasher->parameters;
  const size_t n = parameters->n, a = parameters->a;
  const size_t low = a < FORS_PART_HEIGHT ? a : FORS_PART_HEIGHT, high = a - low;
  uint8_t *const part = room, *const top = room + TREE_BYTES(n, FORS_PART_HEIGHT);
  uint32_t indexes[SLHDSA_MAX_K];
  pick_leaves(parameters, indexes, md);

  for (uint32_t i = 0; i < parameters->k; i++, sig += (1 + a) * n) {
    const uint32_t first_part = i << high;
    for (uint32_t j = 0; j >> high == 0; j++) {
      build_part(hasher, part, low, (first_part + j) << low, indexes[i], sig, position);
      copy_nodes(leaf_of(top, high, j, n), part + n, n);
    }
    pqs_merkle_build(hasher, top, high, low, first_part);
    pqs_merkle_path(sig + (1 + low) * n, top, high, (indexes[i] >> low) - first_part, n);
    copy_nodes(hasher->gathered + n * i, top + n, n);
  }
  compress_roots(hasher, pk, position);
}

void pqs_fors_pk_from_sig(slhdsa_hasher *hasher, uint8_t *pk, const uint8_t *sig, const uint8_t *md,
                          key_position position) {
  const slhdsa_parameters *parameters = hasher->parameters;
  const size_t n = parameters->n, stride = (1 + parameters->a) * n;
  uint32_t indexes[SLHDSA_MAX_K];
  pick_leaves(parameters, indexes, md);
  pqs_slhdsa_set_address(hasher, position, FORS_TREE);
  for (size_t i = 0; i < parameters->k; i++) {
    pqs_slhdsa_hash(hasher, hasher->gathered + n * i, 0, indexes[i], sig + stride * i, 1);
  }
  pqs_merkle_climb(hasher, hasher->gathered, indexes, parameters->k, sig + n, stride,
                   parameters->a);
  compress_roots(hasher, pk, position);
}
