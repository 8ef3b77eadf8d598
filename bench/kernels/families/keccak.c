#include "hash/keccak.h"

#include "kernel.h"

// Its address is hidden, since a scheme's is not a constant either.
static keccak_states storage, *volatile states = &storage;

static void one_lane(void) { pqs_keccak_permute(words_of(states), KECCAK_LANES); }
static void all_lanes(void) { pqs_keccak_permute_all(states); }

const kernel KERNELS[] = {{"one lane", one_lane}, {"all lanes", all_lanes}, {0}};
