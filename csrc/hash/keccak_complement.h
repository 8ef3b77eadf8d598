// Lane complementing, from the Keccak team's implementation overview. V8 has no scalar
// and-not on x64. With six words of the state kept complemented, chi needs 5 NOTs a round, not 25.
#pragma once

#include "hash/keccak.h"

ALWAYS_INLINE bool is_complemented(size_t i) {
  return i == 1 || i == 2 || i == 8 || i == 12 || i == 17 || i == 20;
}

ALWAYS_INLINE void complement_words(uint64_t *state, size_t stride) {
  UNROLLED (size_t i = 0; i < KECCAK_WORDS; i++) {
    if (is_complemented(i)) state[stride * i] = ~state[stride * i];
  }
}

// Whether word (x, y) is complemented when it reaches chi: theta has added two columns to it.
ALWAYS_INLINE bool arrives_complemented(size_t x, size_t y) {
  const size_t source = pi_source(x, y);
  bool result = is_complemented(source);
  UNROLLED (size_t row = 0; row < KECCAK_WORDS; row += 5) {
    result ^= is_complemented(row + (source + 1) % 5) ^ is_complemented(row + (source + 4) % 5);
  }
  return result;
}

ALWAYS_INLINE uint64_t word_as(bool complemented, const uint64_t row[5], size_t x, size_t y) {
  return complemented == arrives_complemented(x, y) ? row[x] : word_barrier(~row[x]);
}

// Chi's term is either ~a & b, or the complement of a | ~b. Any choice is right; this one needs
// only one word of each row in both forms.
ALWAYS_INLINE uint64_t complemented_chi(const uint64_t row[5], size_t x, size_t y) {
  static const uint8_t IN_BOTH_FORMS[5] = {2, 4, 3, 3, 1};
  const size_t a = (x + 1) % 5, b = (x + 2) % 5;
  const bool by_or =
      a == IN_BOTH_FORMS[y] ? arrives_complemented(b, y) : !arrives_complemented(a, y);
  const uint64_t first = word_as(!by_or, row, a, y), second = word_as(by_or, row, b, y);
  return word_as(is_complemented(x + 5 * y) != by_or, row, x, y) ^
         (by_or ? first | second : first & second);
}
