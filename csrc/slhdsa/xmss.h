// XMSS and the hypertree (FIPS 205, sections 6 and 7). The top tree is the same for every
// signature, so it is a private key's expanded form.
#pragma once

#include "api/cache.h"
#include "slhdsa/merkle.h"

// Algorithm 9, xmss_node, for every node of the top tree. PK.root is node 1.
void pqs_xmss_build_top(slhdsa_hasher *hasher, uint8_t *tree);

// Algorithm 12, ht_sign, of the n bytes in `node`, which it overwrites. `tree` is room for one
// tree.
void pqs_ht_sign(slhdsa_hasher *hasher, uint8_t *sig, uint8_t *node, key_position position,
                 expansion top, uint8_t *tree);

// Algorithm 13, ht_verify, up to its comparison: replaces `node` by the root that `sig` leads to.
void pqs_ht_root_from_sig(slhdsa_hasher *hasher, uint8_t *node, const uint8_t *sig,
                          key_position position);
