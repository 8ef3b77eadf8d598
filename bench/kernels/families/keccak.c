#include "hash/keccak.h"

#include "kernel.h"

static keccak_pair pair;

static void one_lane(void) { pqs_keccak_permute(pair.words); }
static void two_lanes(void) { pqs_keccak_permute_pair(&pair); }

const kernel KERNELS[] = {{"one lane", one_lane}, {"two lanes", two_lanes}, {0}};
