#include "hash/keccak.h"

#include "hash/keccak_complement.h"
#include "hash/keccak_late_rotation.h"  // and with it the tables

#define word uint64_t
#define XOR(a, b) ((a) ^ (b))
#define AND_NOT(a, b) ((a) & ~(b))
#define XOR_THEN_ROTATE(a, b, count) scalar_rotate_left((a) ^ (b), count)
#define XOR_ROTATED(a, b) ((a) ^ ((b) << 1 | (b) >> 63))
#define SPLAT(constant) (constant)
#define NAMED(name) scalar_##name
#include "hash/keccak_round.h"

#define word wide
#define XOR wide_xor
#define AND_NOT wide_and_not
#define XOR_THEN_ROTATE wide_xor_then_rotate
#define XOR_ROTATED wide_xor_rotated
#define SPLAT wide_splat
#define NAMED(name) vector_##name
#include "hash/keccak_round.h"

// Each form is a function of its own, so that an engine compiles only the two that it runs. Calls
// through a pointer keep the WebAssembly optimizer from merging them again.
NEVER_INLINE static void keccak_one_in_registers(uint64_t *state, size_t stride) {
  scalar_permute_in_registers(state, KECCAK_LANES == 2 ? 2 : stride);
}

NEVER_INLINE static void keccak_all_in_registers(wide *states) {
  vector_permute_in_registers(states, 1);
}

// Only targets with two lanes choose this.
NEVER_INLINE static void keccak_one_in_memory(uint64_t *state, size_t stride) {
  (void)stride;
  complement_words(state, 2);
  uint64_t parities[5];
  scalar_rounds_in_memory(state, 2, parities, KECCAK_ROUNDS, 2, complemented_chi);
  complement_words(state, 2);
}

NEVER_INLINE static void keccak_all_in_memory(wide *states) {
  wide parities[5];
  vector_rounds_in_memory(states, 1, parities, KECCAK_ROUNDS, 1, vector_chi);
}

// The digest lies in the first row, so the last round makes no other.
NEVER_INLINE static void keccak_digests_in_memory(wide *states) {
  enum { LAST = KECCAK_ROUNDS - 1 };
  wide parities[5], last[5];
  vector_rounds_in_memory(states, 1, parities, LAST, 1, vector_chi);
  vector_round(last, 1, states + KECCAK_WORDS, 1, parities, ROUND_CONSTANTS[LAST], vector_chi);
  UNROLLED (size_t i = 0; i < KECCAK_DIGEST_WORDS; i++) states[i] = last[i];
}

NEVER_INLINE static void keccak_one_rotating_late(uint64_t *state, size_t stride) {
  uint64_t words[KECCAK_WORDS];
  load_owing_rotations(words, state, stride);
  for (size_t round = 0; round < KECCAK_ROUNDS; round++) {
    round_rotating_late(words, ROUND_CONSTANTS[round]);
  }
  store_paying_rotations(state, words, stride);
}

// The scalar states take turns, and each makes SCALAR_LANES rounds for one of the vector's. The two
// kinds of round share no register and no pipeline, so the processor runs them at the same time.
NEVER_INLINE static void keccak_vector_beside_scalars(uint64_t *states) {
  wide vectors[KECCAK_WORDS];
  UNROLLED (size_t i = 0; i < KECCAK_WORDS; i++) vectors[i] = *(wide *)(states + KECCAK_LANES * i);
  const uint64_t *vector_constant = ROUND_CONSTANTS;
  for (uint64_t *state = states + WIDE_LANES; state < states + KECCAK_LANES; state++) {
    uint64_t words[KECCAK_WORDS];
    load_owing_rotations(words, state, KECCAK_LANES);
    for (const uint64_t *constant = ROUND_CONSTANTS; constant < ROUND_CONSTANTS + KECCAK_ROUNDS;) {
      vector_round_in_place(vectors, *vector_constant++);
      UNROLLED (size_t i = WIDE_LANES; i < KECCAK_LANES; i++)
        round_rotating_late(words, *constant++);
    }
    store_paying_rotations(state, words, KECCAK_LANES);
  }
  UNROLLED (size_t i = 0; i < KECCAK_WORDS; i++) *(wide *)(states + KECCAK_LANES * i) = vectors[i];
}

void pqs_keccak_permute(uint64_t *state, size_t stride) {
  const keccak_form form = scalar_keccak_form();
  (form == IN_REGISTERS ? keccak_one_in_registers
   : form == IN_MEMORY  ? keccak_one_in_memory
                        : keccak_one_rotating_late)(state, stride);
}

void pqs_keccak_permute_all(keccak_states *states) {
  if (SCALAR_LANES > 0) {
    keccak_vector_beside_scalars(words_of(states));
  } else {
    (wide_keccak_form() == IN_REGISTERS ? keccak_all_in_registers
                                        : keccak_all_in_memory)((wide *)words_of(states));
  }
}

void pqs_keccak_digest_all(keccak_states *states) {
  if (wide_keccak_form() == IN_MEMORY) {
    keccak_digests_in_memory((wide *)words_of(states));
  } else {
    pqs_keccak_permute_all(states);
  }
}
