// The rounds of Keccak-f, included once for each kind of word. The including file defines `word`,
// the operations XOR, AND_NOT, ROTATE, XOR_ROTATED (by one bit) and SPLAT, and NAMED, which gives
// the functions their names.

// The parity of each column, which theta needs.
ALWAYS_INLINE void NAMED(column_parities)(word parities[5], const word *state) {
  UNROLLED (size_t x = 0; x < 5; x++) {
    parities[x] = state[x];
    UNROLLED (size_t y = 1; y < 5; y++) parities[x] = XOR(parities[x], state[x + 5 * y]);
  }
}

// Writes one row at a time, so that few words are live. Replaces the parities of `in` by those of
// `out`.
ALWAYS_INLINE void NAMED(round)(word *out, const word *in, word parities[5], uint64_t constant) {
  word theta[5];
  UNROLLED (size_t x = 0; x < 5; x++) {
    theta[x] = XOR_ROTATED(parities[(x + 4) % 5], parities[(x + 1) % 5]);
  }
  UNROLLED (size_t y = 0; y < 5; y++) {
    word row[5];
    UNROLLED (size_t x = 0; x < 5; x++) {
      const size_t column = (x + 3 * y) % 5, source = column + 5 * x;  // pi
      row[x] = XOR(in[source], theta[column]);
      if (source != 0) row[x] = ROTATE(row[x], RHO_OFFSETS[source]);
    }
    UNROLLED (size_t x = 0; x < 5; x++) {
      word chi = XOR(row[x], AND_NOT(row[(x + 2) % 5], row[(x + 1) % 5]));
      if (x == 0 && y == 0) chi = XOR(chi, SPLAT(constant));
      out[x + 5 * y] = chi;
      parities[x] = y == 0 ? chi : XOR(parities[x], chi);
    }
  }
}

ALWAYS_INLINE void NAMED(permute_in_registers)(word words[KECCAK_WORDS]) {
  for (size_t round = 0; round < KECCAK_ROUNDS; round++) {
    word next[KECCAK_WORDS], parities[5];
    NAMED(column_parities)(parities, words);
    NAMED(round)(next, words, parities, ROUND_CONSTANTS[round]);
    UNROLLED (size_t i = 0; i < KECCAK_WORDS; i++) words[i] = next[i];
  }
}

#undef word
#undef XOR
#undef AND_NOT
#undef ROTATE
#undef XOR_ROTATED
#undef SPLAT
#undef NAMED
