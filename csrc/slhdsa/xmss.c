#include "slhdsa/xmss.h"

#include "arith/secret.h"
#include "slhdsa/wots.h"

static key_position parent_of(const slhdsa_parameters *parameters, key_position position) {
  const uint32_t key_pair = (uint32_t)position.tree & ((1U << parameters->h_prime) - 1);
  return (key_position){position.tree >> parameters->h_prime, position.layer + 1, key_pair};
}

// The leaf of `position` is there already, unless its key pair is past the last.
NEVER_INLINE static void build_tree(slhdsa_hasher *hasher, uint8_t *tree, key_position position) {
  const size_t height = hasher->parameters->h_prime, known = position.key_pair;
  for (position.key_pair = 0; position.key_pair >> height == 0; position.key_pair++) {
    if (position.key_pair == known) continue;
    pqs_wots_pk_gen(hasher, leaf_of(tree, height, position.key_pair, hasher->parameters->n),
                    position);
  }
  pqs_slhdsa_set_address(hasher, position, TREE);
  pqs_merkle_build(hasher, tree, height, 0, 0);
}

void pqs_xmss_build_top(slhdsa_hasher *hasher, uint8_t *tree) {
  build_tree(hasher, tree, (key_position){0, (uint32_t)hasher->parameters->d - 1, UINT32_MAX});
}

// Each turn is Algorithm 10, xmss_sign.
void pqs_ht_sign(slhdsa_hasher *hasher, uint8_t *sig, uint8_t *node, key_position position,
                 expansion top, uint8_t *tree) {
  const slhdsa_parameters *parameters = hasher->parameters;
  const size_t n = parameters->n, height = parameters->h_prime;
  for (; position.layer < parameters->d; position = parent_of(parameters, position)) {
    const bool is_top = position.layer == parameters->d - 1;
    if (is_top) tree = top.memory;
    pqs_declassify(node, n);  // A verifier computes each root from the signature.
    pqs_wots_sign(hasher, sig, node, position);
    if (!is_top || !top.ready) {
      // The signature has done half the work of its own leaf.
      pqs_wots_pk_from_sig(hasher, leaf_of(tree, height, position.key_pair, n), sig, node,
                           position);
      build_tree(hasher, tree, position);
    }
    sig += parameters->len * n;
    pqs_merkle_path(sig, tree, height, position.key_pair, n);
    sig += height * n;
    copy_nodes(node, tree + n, n);
  }
}

// Each turn is Algorithm 11, xmss_pkFromSig.
void pqs_ht_root_from_sig(slhdsa_hasher *hasher, uint8_t *node, const uint8_t *sig,
                          key_position position) {
  const slhdsa_parameters *parameters = hasher->parameters;
  for (; position.layer < parameters->d; position = parent_of(parameters, position)) {
    pqs_wots_pk_from_sig(hasher, node, sig, node, position);
    sig += parameters->len * parameters->n;
    pqs_slhdsa_set_address(hasher, position, TREE);
    pqs_merkle_climb(hasher, node, &position.key_pair, 1, sig, 0, parameters->h_prime);
    sig += parameters->h_prime * parameters->n;
  }
}
