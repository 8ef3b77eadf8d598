// The rounds of Keccak-f, included once for each kind of word. The including file defines `word`,
// the operations XOR, AND_NOT, XOR_THEN_ROTATE, XOR_ROTATED (by one bit) and SPLAT, and NAMED,
// which gives the functions their names.

// The parity of each column, which theta needs. Word i of a state is at i * stride.
ALWAYS_INLINE void NAMED(column_parities)(word parities[5], const word *state, size_t stride) {
  UNROLLED (size_t x = 0; x < 5; x++) {
    parities[x] = state[stride * x];
    UNROLLED (size_t y = 1; y < 5; y++) parities[x] = XOR(parities[x], state[stride * (x + 5 * y)]);
  }
}

// Word x of row y, after chi.
typedef word NAMED(chi_step)(const word row[5], size_t x, size_t y);

ALWAYS_INLINE word NAMED(chi)(const word row[5], size_t x, size_t y) {
  (void)y;
  return XOR(row[x], AND_NOT(row[(x + 2) % 5], row[(x + 1) % 5]));
}

// Writes one row at a time, so that few words are live. Replaces the parities of `in` by those of
// `out`, if all five `rows` are written.
ALWAYS_INLINE void NAMED(round)(word *out, size_t rows, const word *in, size_t stride,
                                word parities[5], uint64_t constant, NAMED(chi_step) * chi) {
  word theta[5];
  UNROLLED (size_t x = 0; x < 5; x++) {
    theta[x] = XOR_ROTATED(parities[(x + 4) % 5], parities[(x + 1) % 5]);
  }
  UNROLLED (size_t y = 0; y < rows; y++) {
    word row[5];
    UNROLLED (size_t x = 0; x < 5; x++) {
      const size_t source = pi_source(x, y);
      row[x] = source == 0
                   ? XOR(in[0], theta[0])
                   : XOR_THEN_ROTATE(in[stride * source], theta[source % 5], RHO_OFFSETS[source]);
    }
    UNROLLED (size_t x = 0; x < 5; x++) {
      word result = chi(row, x, y);
      if (x == 0 && y == 0) result = XOR(result, SPLAT(constant));
      out[stride * (x + 5 * y)] = result;
      parities[x] = y == 0 ? result : XOR(parities[x], result);
    }
  }
}

ALWAYS_INLINE void NAMED(round_in_place)(word words[KECCAK_WORDS], uint64_t constant) {
  word next[KECCAK_WORDS], parities[5];
  NAMED(column_parities)(parities, words, 1);
  NAMED(round)(next, 5, words, 1, parities, constant, NAMED(chi));
  UNROLLED (size_t i = 0; i < KECCAK_WORDS; i++) words[i] = next[i];
}

ALWAYS_INLINE void NAMED(permute_in_registers)(word *state, size_t stride) {
  word words[KECCAK_WORDS];
  UNROLLED (size_t i = 0; i < KECCAK_WORDS; i++) words[i] = state[stride * i];
  for (size_t round = 0; round < KECCAK_ROUNDS; round++) {
    NAMED(round_in_place)(words, ROUND_CONSTANTS[round]);
  }
  UNROLLED (size_t i = 0; i < KECCAK_WORDS; i++) state[stride * i] = words[i];
}

// The state moves between its two halves, and only the parities stay in registers.
ALWAYS_INLINE void NAMED(rounds_in_memory)(word *state, size_t stride, word parities[5],
                                           size_t rounds, size_t unrolled_rounds,
                                           NAMED(chi_step) * chi) {
  word *from = state, *to = state + stride * KECCAK_WORDS;
  NAMED(column_parities)(parities, from, stride);
  for (size_t round = 0; round < rounds; round += unrolled_rounds) {
    UNROLLED (size_t i = 0; i < unrolled_rounds; i++) {
      NAMED(round)(to, 5, from, stride, parities, ROUND_CONSTANTS[round + i], chi);
      word *const written = to;
      to = from;
      from = written;
    }
  }
}

#undef word
#undef XOR
#undef AND_NOT
#undef XOR_THEN_ROTATE
#undef XOR_ROTATED
#undef SPLAT
#undef NAMED
