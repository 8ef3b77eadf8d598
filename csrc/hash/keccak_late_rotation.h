// A scalar round for a processor whose logic instructions rotate one operand for free, after Becker
// and Kannwischer's hybrid Keccak. The step rho is never done. Instead each word owes its rotation,
// and the next instruction that reads the word pays it. That leaves 106 instructions a round.
#pragma once

#include "hash/keccak.h"
#include "hash/keccak_tables.h"

// By a count that is known, modulo 64.
ALWAYS_INLINE uint64_t rotated(uint64_t a, unsigned count) {
  return a << count % 64 | a >> (0 - count) % 64;
}

// The barrier keeps the compiler from moving the rotation out of the XOR.
ALWAYS_INLINE uint64_t xor_rotated(uint64_t a, uint64_t b, unsigned count) {
  return word_barrier(a ^ rotated(b, count));
}

// What word (x, y) owes between rounds: the rotation of the word that pi moved there.
ALWAYS_INLINE unsigned owed(size_t x, size_t y) { return RHO_OFFSETS[pi_source(x % 5, y)]; }

ALWAYS_INLINE void load_owing_rotations(uint64_t words[KECCAK_WORDS], const uint64_t *state,
                                        size_t stride) {
  UNROLLED (size_t i = 0; i < KECCAK_WORDS; i++) {
    words[i] = rotated(state[stride * i], 0 - owed(i, i / 5));
  }
}

ALWAYS_INLINE void store_paying_rotations(uint64_t *state, const uint64_t words[KECCAK_WORDS],
                                          size_t stride) {
  UNROLLED (size_t i = 0; i < KECCAK_WORDS; i++)
    state[stride * i] = rotated(words[i], owed(i, i / 5));
}

ALWAYS_INLINE void round_rotating_late(uint64_t words[KECCAK_WORDS], uint64_t constant) {
  // The parity of a column owes what its top word does.
  uint64_t parities[5], moved[KECCAK_WORDS];
  UNROLLED (size_t x = 0; x < 5; x++) {
    parities[x] = words[x];
    UNROLLED (size_t y = 1; y < 5; y++) {
      parities[x] = xor_rotated(parities[x], words[x + 5 * y], owed(x, y) - owed(x, 0));
    }
  }
  // Theta pays every debt, and rho makes new ones.
  UNROLLED (size_t x = 0; x < 5; x++) {
    const size_t left = (x + 4) % 5, right = (x + 1) % 5;
    const uint64_t theta =
        xor_rotated(rotated(parities[left], owed(left, 0)), parities[right], owed(right, 0) + 1);
    UNROLLED (size_t y = 0; y < 5; y++) {
      moved[x + 5 * y] = xor_rotated(theta, words[x + 5 * y], owed(x, y));
    }
  }
  // Pi and chi.
  UNROLLED (size_t i = 0; i < KECCAK_WORDS; i++) {
    const size_t x = i % 5, y = i / 5;
    const uint64_t next = moved[pi_source((x + 1) % 5, y)], last = moved[pi_source((x + 2) % 5, y)];
    const uint64_t term = word_barrier(last & ~rotated(next, owed(x + 1, y) - owed(x + 2, y)));
    words[i] = xor_rotated(moved[pi_source(x, y)], term, owed(x + 2, y) - owed(x, y));
  }
  words[0] ^= constant;
}
