#include "backend/pairs16.h"

#include "check.h"

int main(void) {
  int16_t a[8], b[8], even[8], odd[8];
  random_bytes(a, sizeof a);
  random_bytes(b, sizeof b);
  vec_store(even, i16_pair_even(vec_load(a), vec_load(b)));
  vec_store(odd, i16_pair_odd(vec_load(a), vec_load(b)));
  for (size_t i = 0; i < 8; i += 2) {
    CHECK(even[i] == a[i] && even[i + 1] == b[i]);
    CHECK(odd[i] == a[i + 1] && odd[i + 1] == b[i + 1]);
  }
}
