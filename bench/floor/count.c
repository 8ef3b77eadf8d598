// The linker's --wrap sends every call of a permutation through here.
#include "hash/keccak.h"

__attribute__((import_module("floor"), import_name("count"))) void count(int permutations);

void __real_pqs_keccak_permute(uint64_t *state, size_t stride);
void __real_pqs_keccak_permute_all(keccak_states *states);

void __wrap_pqs_keccak_permute(uint64_t *state, size_t stride) {
  count(1);
  __real_pqs_keccak_permute(state, stride);
}

void __wrap_pqs_keccak_permute_all(keccak_states *states) {
  count(2);
  __real_pqs_keccak_permute_all(states);
}
