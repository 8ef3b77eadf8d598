#include "hash/keccak.h"

#include "arith/vectors.h"
#include "hash/keccak_tables.h"

#define word uint64_t
#define XOR(a, b) ((a) ^ (b))
#define AND_NOT(a, b) ((a) & ~(b))
#define ROTATE scalar_rotate_left
#define XOR_ROTATED(a, b) ((a) ^ ((b) << 1 | (b) >> 63))
#define SPLAT(constant) (constant)
#define NAMED(name) scalar_##name
#include "hash/keccak_round.h"

#define word vec
#define XOR vec_xor
#define AND_NOT vec_and_not
#define ROTATE u64_rotate_left
#define XOR_ROTATED(a, b) vec_xor(a, u64_rotate_left(b, 1))
#define SPLAT(constant) i64_splat((int64_t)(constant))
#define NAMED(name) vector_##name
#include "hash/keccak_round.h"

NEVER_INLINE void pqs_keccak_permute(uint64_t *state) {
  uint64_t words[KECCAK_WORDS];
  UNROLLED (size_t i = 0; i < KECCAK_WORDS; i++) words[i] = state[2 * i];
  scalar_permute_in_registers(words);
  UNROLLED (size_t i = 0; i < KECCAK_WORDS; i++) state[2 * i] = words[i];
}

// The state moves between two buffers and only the parities stay in registers. With the sixteen
// registers of x64, that beats leaving the spills to the engine.
ALWAYS_INLINE void permute_in_memory(keccak_pair *pair) {
  vec *from = pair->vectors, *to = pair->scratch, parities[5];
  vector_column_parities(parities, from);
  for (size_t round = 0; round < KECCAK_ROUNDS; round++) {
    vector_round(to, from, parities, ROUND_CONSTANTS[round]);
    vec *const written = to;
    to = from;
    from = written;
  }
}

NEVER_INLINE void pqs_keccak_permute_pair(keccak_pair *pair) {
  if (VECTOR_REGISTERS * sizeof(vec) < sizeof pair->vectors) {
    permute_in_memory(pair);
    return;
  }
  vec words[KECCAK_WORDS];
  load_vectors(words, KECCAK_WORDS, pair->vectors, 1);
  vector_permute_in_registers(words);
  store_vectors(pair->vectors, 1, words, KECCAK_WORDS);
}
