// The Keccak-f[1600] permutation of FIPS 202, on one state or two.
#pragma once

#include "backend/compiler.h"
#include "backend/lanes.h"

enum { KECCAK_WORDS = 25, KECCAK_PAIR_WORDS = 4 * KECCAK_WORDS, KECCAK_ROUNDS = 24 };

// Two states, interleaved: word i of lane s is words[2 * i + s]. The second half is scratch.
typedef union {
  uint64_t words[KECCAK_PAIR_WORDS];
  vec vectors[2 * KECCAK_WORDS];
} keccak_pair;

// The word that the step pi moves to (x, y).
static inline size_t pi_source(size_t x, size_t y) { return (x + 3 * y) % 5 + 5 * x; }

// One lane of a pair: word i is state[2 * i], and the scratch follows at the same stride.
void pqs_keccak_permute(uint64_t *state);
void pqs_keccak_permute_pair(keccak_pair *pair);
