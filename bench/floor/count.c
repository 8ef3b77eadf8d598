// The linker's --wrap sends every call of a permutation through here.
#include "hash/keccak.h"

__attribute__((import_module("floor"), import_name("count"))) void count(int permutations);

void __real_pqs_keccak_permute(uint64_t *state);
void __real_pqs_keccak_permute_pair(keccak_pair *pair);

void __wrap_pqs_keccak_permute(uint64_t *state) {
  count(1);
  __real_pqs_keccak_permute(state);
}

void __wrap_pqs_keccak_permute_pair(keccak_pair *pair) {
  count(2);
  __real_pqs_keccak_permute_pair(pair);
}
