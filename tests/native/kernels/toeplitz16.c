// The Toeplitz product against its definition, in memory of exactly the stated sizes.
#include "arith/toeplitz16.h"

#include "check.h"

static void check_product(size_t limb, unsigned trial) {
  const size_t size = 4 * limb;
  int16_t *diagonals = allocate(4 * size), *vector = allocate(2 * size), *out = allocate(2 * size);
  vec *matrix = allocate(sizeof(vec) * TOEPLITZ16_MATRIX_LENGTH(limb));
  vec *scratch = allocate(sizeof(vec) * TOEPLITZ16_SCRATCH_LENGTH(limb));
  fill_bounded16(diagonals, 2 * size, INT16_MAX, trial);
  fill_bounded16(vector, size, INT16_MAX, trial);
  pqs_toeplitz16_prepare(matrix, diagonals, limb);
  pqs_toeplitz16_multiply(out, matrix, vector, limb, scratch);
  for (size_t i = 0; i < size; i++) {
    int64_t sum = 0;
    for (size_t j = 0; j < size; j++) sum += (int64_t)diagonals[size + i - j] * vector[j];
    CHECK(out[i] == residue(sum + 4096, 8192) - 4096);
  }
  free(diagonals);
  free(vector);
  free(out);
  free(matrix);
  free(scratch);
}

int main(void) {
  static const size_t LIMBS[] = {16, 64, 88, 104, 128, 176, 208};
  for (size_t i = 0; i < sizeof LIMBS / sizeof *LIMBS; i++) {
    for (unsigned trial = 0; trial < 4; trial++) check_product(LIMBS[i], trial);
  }
}
