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

// Each form is a function of its own, so that an engine compiles only the two that it runs. Calls
// through a pointer keep the WebAssembly optimizer from merging them again.
NEVER_INLINE static void keccak_one_in_registers(uint64_t *state) {
  scalar_permute_in_registers(state, 2);
}

NEVER_INLINE static void keccak_two_in_registers(vec *state) {
  vector_permute_in_registers(state, 1);
}

NEVER_INLINE static void keccak_one_in_memory(uint64_t *state) {
  complement_words(state, 2);
  scalar_permute_in_memory(state, 2, 2, complemented_chi);
  complement_words(state, 2);
}

NEVER_INLINE static void keccak_two_in_memory(vec *state) {
  vector_permute_in_memory(state, 1, 1, vector_chi);
}

// With 16 registers, a state in memory beats leaving the spills to the engine. With 32 it is far
// slower, the more so as engines on arm64 compute each address apart.
void pqs_keccak_permute(uint64_t *state) {
  (has_32_registers() ? keccak_one_in_registers : keccak_one_in_memory)(state);
}

void pqs_keccak_permute_pair(keccak_pair *pair) {
  (has_32_registers() ? keccak_two_in_registers : keccak_two_in_memory)(pair->vectors);
}
