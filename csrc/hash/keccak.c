#include "hash/keccak.h"

#include "backend/compiler.h"
#include "backend/lanes.h"
#include "hash/keccak_tables.h"

#define word uint64_t
#define XOR(a, b) ((a) ^ (b))
#define AND_NOT(a, b) ((a) & ~(b))
#define ROTATE(a, count) ((a) << (count) | (a) >> (64 - (count)))
#define NAMED(name) scalar_##name
#include "hash/keccak_round.h"

#define word vec
#define XOR vec_xor
#define AND_NOT vec_and_not
#define ROTATE u64_rotate_left
#define NAMED(name) vector_##name
#include "hash/keccak_round.h"

NEVER_INLINE void pqs_keccak_permute(uint64_t *state, size_t stride) {
  uint64_t words[KECCAK_WORDS], next[KECCAK_WORDS], parities[5];
  UNROLLED (size_t i = 0; i < KECCAK_WORDS; i++) words[i] = state[stride * i];
  for (size_t round = 0; round < KECCAK_ROUNDS; round++) {
    scalar_column_parities(parities, words);
    scalar_round(next, words, parities, ROUND_CONSTANTS[round]);
    UNROLLED (size_t i = 0; i < KECCAK_WORDS; i++) words[i] = next[i];
  }
  UNROLLED (size_t i = 0; i < KECCAK_WORDS; i++) state[stride * i] = words[i];
}

// The state moves between two buffers and only the parities stay in registers. With the sixteen
// registers of x64, that beats leaving the spills to the engine.
NEVER_INLINE void pqs_keccak_permute_pair(keccak_pair *pair) {
  if (!VECTOR_KECCAK_WINS) {
    pqs_keccak_permute(pair->words, 2);
    pqs_keccak_permute(pair->words + 1, 2);
    return;
  }
  vec *from = pair->vectors, *to = pair->scratch, parities[5];
  vector_column_parities(parities, from);
  for (size_t round = 0; round < KECCAK_ROUNDS; round++) {
    vector_round(to, from, parities, i64_splat((int64_t)ROUND_CONSTANTS[round]));
    vec *const written = to;
    to = from;
    from = written;
  }
}
