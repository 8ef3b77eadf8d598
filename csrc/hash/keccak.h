// The Keccak-f[1600] permutation of FIPS 202, on one state or two.
#pragma once

#include "backend/lanes.h"

enum { KECCAK_WORDS = 25, KECCAK_ROUNDS = 24 };

// Two states, interleaved: word i of state s is words[2 * i + s].
typedef struct {
  union {
    uint64_t words[2 * KECCAK_WORDS];
    vec vectors[KECCAK_WORDS];
  };
  vec scratch[KECCAK_WORDS];
} keccak_pair;

// One state of a pair: word i is state[2 * i].
void pqs_keccak_permute(uint64_t *state);
void pqs_keccak_permute_pair(keccak_pair *pair);
