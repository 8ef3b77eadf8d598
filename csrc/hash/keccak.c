#include "hash/keccak.h"

#include "hash/keccak_complement.h"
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

// With 16 registers, a state in memory beats leaving the spills to the engine. With 32 it is far
// slower, the more so as engines on arm64 compute each address apart.
NEVER_INLINE void pqs_keccak_permute(uint64_t *state) {
  if (has_32_registers()) {
    scalar_permute_in_registers(state, 2);
    return;
  }
  complement_words(state, 2);
  scalar_permute_in_memory(state, 2, 2, complemented_chi);
  complement_words(state, 2);
}

NEVER_INLINE void pqs_keccak_permute_pair(keccak_pair *pair) {
  if (has_32_registers()) {
    vector_permute_in_registers(pair->vectors, 1);
    return;
  }
  vector_permute_in_memory(pair->vectors, 1, 1, vector_chi);
}
