#include "backend/sums16.h"

#include "check.h"

enum { Q = 4591, Q_INVERSE = 15631 };

static void check_sums(unsigned trial) {
  int16_t a[9], b[8], c[8], pair[2], result[8];
  fill_bounded16(a, 9, 15000, trial);
  fill_bounded16(b, 8, 15000, trial);
  fill_bounded16(c, 8, 15000, trial);
  fill_bounded16(pair, 2, 15000, trial);
  const lane_pairs lanes = pair_lanes(vec_load(b), vec_load(c));
  sums16 sums = sums16_mul(load_neighbours(a), lanes);
  sums = sums16_mul_add(sums, load_neighbours(a), load_splat_pair(pair));
  vec_store(result, sums16_reduce(sums, i16_splat(Q_INVERSE), i16_splat(Q)));
  for (size_t i = 0; i < 8; i++) {
    const int32_t sum = a[i] * (b[i] + pair[0]) + a[i + 1] * (c[i] + pair[1]);
    CHECK(residue(result[i] * 65536LL - sum, Q) == 0);
    CHECK(abs(result[i]) <= abs(sum) / 65536 + Q / 2 + 1);
  }
}

int main(void) {
  for (unsigned trial = 0; trial < 1000; trial++) check_sums(trial);
}
