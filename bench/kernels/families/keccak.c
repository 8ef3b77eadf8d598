#include "hash/keccak.h"

#include "kernel.h"

// Its address is hidden, since a scheme's is not a constant either.
static keccak_pair storage, *volatile pair = &storage;

static void one_lane(void) { pqs_keccak_permute(pair->words); }
static void two_lanes(void) { pqs_keccak_permute_pair(pair); }

const kernel KERNELS[] = {{"one lane", one_lane}, {"two lanes", two_lanes}, {0}};
