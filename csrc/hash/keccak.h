// The Keccak-f[1600] permutation of FIPS 202, on one state or on as many as the target has lanes.
#pragma once

#include <stdalign.h>

#include "backend/compiler.h"
#include "backend/keccak_lanes.h"

enum {
  KECCAK_WORDS = 25,
  KECCAK_ROUNDS = 24,
  KECCAK_DIGEST_WORDS = 4,
  KECCAK_LANES = WIDE_LANES + SCALAR_LANES,
  // Only a target with 16 registers keeps its states in memory, and so needs a second buffer.
  KECCAK_BUFFERS = VECTOR_REGISTERS == 16 ? 2 : 1,
  // A wide vector wants more alignment than the caller's memory has.
  KECCAK_SLACK_WORDS = WIDE_LANES - 2,
};

typedef struct {
  alignas(16) uint64_t room[KECCAK_BUFFERS * KECCAK_LANES * KECCAK_WORDS + KECCAK_SLACK_WORDS];
} keccak_states;

// The states are interleaved: word i of lane s is at [KECCAK_LANES * i + s].
static inline uint64_t *words_of(keccak_states *states) {
  return states->room + (KECCAK_SLACK_WORDS & (0 - (uintptr_t)states->room / 8));
}

// The word that the step pi moves to (x, y).
static inline size_t pi_source(size_t x, size_t y) { return (x + 3 * y) % 5 + 5 * x; }

// One state, whose word i is state[stride * i]. The stride is 2 or KECCAK_LANES. At a stride of 2,
// as many words again follow as scratch.
void pqs_keccak_permute(uint64_t *state, size_t stride);
void pqs_keccak_permute_all(keccak_states *states);
// The same, where only the first KECCAK_DIGEST_WORDS of each state will be read.
void pqs_keccak_digest_all(keccak_states *states);
