// FORS (FIPS 205, section 8).
#pragma once

#include "slhdsa/merkle.h"

// A tree has up to 2^14 leaves. It is built from subtrees of at most this height, and one above
// them.
enum { FORS_PART_HEIGHT = 7 };
#define FORS_ROOM_BYTES(n) (2 * TREE_BYTES(n, FORS_PART_HEIGHT))

// Algorithm 16, fors_sign, of a public digest. Also gives the public key.
void pqs_fors_sign(slhdsa_hasher *hasher, uint8_t *sig, uint8_t *pk, const uint8_t *md,
                   key_position position, uint8_t *room);

// Algorithm 17, fors_pkFromSig.
void pqs_fors_pk_from_sig(slhdsa_hasher *hasher, uint8_t *pk, const uint8_t *sig, const uint8_t *md,
                          key_position position);
