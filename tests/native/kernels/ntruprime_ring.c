// Reduction, multiplication and inversion in all six rings against plain arithmetic.
#include "ntruprime.h"
#include "ntruprime/invert.h"
#include "ntruprime/multiply.h"

// Every 16-bit input.
static void check_reductions(const ntruprime_ring *ring) {
  const int32_t q = modulus_of(ring);
  const field_lanes field = load_field(ring->field);
  for (int32_t a = INT16_MIN; a <= INT16_MAX; a++) {
    const vec lanes = i16_splat((int16_t)a);
    CHECK(abs(i16_first(field_reduce(lanes, field))) <= q / 2 + abs(a) / 10);
    CHECK(i16_first(field_freeze(lanes, field)) == centred(a, q));
    if (abs(a) < 1 << 14) CHECK(i16_first(freeze_mod3(lanes)) == centred(a, 3));
  }
}

static void check_multiplication(const ntruprime_ring *ring, unsigned trial) {
  static multiply_scratch scratch;
  ntruprime_poly a, small, product, expected;
  matrix_block *matrix = allocate(MULTIPLY_POINTS(ring->p) * sizeof *matrix);
  vector_block *vector = allocate(MULTIPLY_POINTS(ring->p) * sizeof *vector);
  random_bytes(&scratch, sizeof scratch);
  fill_poly(&a, ring->p, modulus_of(ring) / 2, trial);
  fill_poly(&small, ring->p, 1, trial == 1 ? 0 : trial);
  schoolbook(ring, &expected, &a, &small);
  pqs_ntruprime_prepare_matrix(ring, matrix, &a, &scratch);
  pqs_ntruprime_prepare_vector(ring, vector, &small);
  pqs_ntruprime_multiply(ring, &product, matrix, vector, &scratch);
  CHECK(same_poly(&product, &expected, ring->p));
  free(matrix);
  free(vector);
}

static void check_inverse_of(const ntruprime_ring *ring, const ntruprime_poly *small) {
  static invert_scratch scratch;
  ntruprime_poly inverse, product;
  random_bytes(&scratch, sizeof scratch);
  pqs_ntruprime_invert_triple(ring, &inverse, small, &scratch);
  schoolbook(ring, &product, &inverse, small);
  for (size_t i = 0; i < ring->p; i++) {
    CHECK(abs(inverse.coefficients[i]) <= modulus_of(ring) / 2);
    CHECK(residue(3 * product.coefficients[i], modulus_of(ring)) == (i == 0));
  }
}

// Sparse and short inputs make degrees fall by hundreds at a time, which random ones never do.
static void check_inversion(const ntruprime_ring *ring) {
  const size_t p = ring->p;
  ntruprime_poly small;
  for (unsigned trial = 0; trial < 4; trial += 3) {
    fill_poly(&small, p, 1, trial);
    check_inverse_of(ring, &small);
  }
  memset(small.coefficients + p / 3, 0, p * sizeof(int16_t) * 2 / 3);
  check_inverse_of(ring, &small);
  const size_t degrees[] = {0, JUMP_STEPS, p - 1};
  for (size_t i = 0; i < sizeof degrees / sizeof *degrees; i++) {
    memset(&small, 0, sizeof small);
    small.coefficients[degrees[i]] = -1;
    check_inverse_of(ring, &small);
  }
}

int main(void) {
  for (size_t i = 0; i < RING_COUNT; i++) {
    check_reductions(RINGS[i]);
    for (unsigned trial = 0; trial < 6; trial++) check_multiplication(RINGS[i], trial);
    check_inversion(RINGS[i]);
  }
}
