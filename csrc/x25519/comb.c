#include "x25519/comb.h"

#include "arith/vectors.h"

enum {
  SIGNS = COMBS * COMB_TEETH * COMB_SPACING,
  ADDEND_VECTORS = sizeof(edwards_addend) / sizeof(vec),
};

static const uint32_t ADD = 0, SUBTRACT = UINT32_MAX;

bool pqs_x25519_make_comb(x25519_comb *comb, const uint8_t u[X25519_BYTES],
                          x25519_comb_scratch *scratch) {
  edwards_point *const points = scratch->points;
  if (pqs_x25519_has_low_order(u) || !pqs_edwards_from_u(points, u)) return false;
  points[COMB_ENTRIES - 1] = points[0];

  for (size_t i = 1; i < (size_t)COMBS * COMB_TEETH; i++) {
    points[i] = points[i - 1];
    for (size_t j = 0; j < COMB_SPACING; j++) pqs_edwards_double(&points[i]);
  }
  pqs_edwards_to_addends(scratch->teeth, points, (size_t)COMBS * COMB_TEETH, scratch->room);

  // From the top tooth alone, each further tooth doubles the number of sums.
  for (size_t c = 0; c < COMBS; c++) {
    const edwards_addend *teeth = scratch->teeth + COMB_TEETH * c;
    edwards_point *const sums = points + COMB_SUMS * c;
    sums[0] = EDWARDS_IDENTITY;
    pqs_edwards_add(&sums[0], &teeth[COMB_TEETH - 1], ADD);
    for (size_t count = 1; count < COMB_SUMS; count *= 2, teeth++) {
      for (size_t i = 0; i < count; i++) {
        sums[count + i] = sums[i];
        pqs_edwards_add(&sums[i], teeth, SUBTRACT);
        pqs_edwards_add(&sums[count + i], teeth, ADD);
      }
    }
  }
  pqs_edwards_to_addends(comb->entries, points, COMB_ENTRIES, scratch->room);
  return true;
}

// Reads every entry, so that the index stays secret.
static void look_up(edwards_addend *out, const edwards_addend *entries, uint32_t index) {
  const vec wanted = i32_splat((int32_t)index);
  vec found[ADDEND_VECTORS], entry[ADDEND_VECTORS];
  UNROLLED (size_t j = 0; j < ADDEND_VECTORS; j++) found[j] = vec_zero();
  for (int32_t i = 0; i < COMB_SUMS; i++) {
    const vec is_wanted = i32_equal(wanted, i32_splat(i));
    load_vectors(entry, ADDEND_VECTORS, &entries[i], 1);
    UNROLLED (size_t j = 0; j < ADDEND_VECTORS; j++) {
      found[j] = vec_or(found[j], vec_and(entry[j], is_wanted));
    }
  }
  store_vectors(out, 1, found, ADDEND_VECTORS);
}

// The clamped scalar k is even, so the combs make (k + 1) P. With signs 2 b_i - 1, their sum is
// 2b - 2^255 + 1, which is k + 1 for b = k / 2 + 2^254. This is bit i of b.
static uint32_t is_positive(const uint8_t *scalar, size_t i) {
  return i == SIGNS - 1 ? 1 : clamped_bit(scalar, i + 1);
}

NEVER_INLINE void pqs_x25519_comb(x25519_point *product, const uint8_t scalar[X25519_BYTES],
                                  const x25519_comb *comb) {
  edwards_point sum = EDWARDS_IDENTITY;
  for (size_t step = COMB_SPACING; step-- > 0;) {
    for (size_t c = 0; c < COMBS; c++) {
      uint32_t signs = 0;
      for (size_t t = 0; t < COMB_TEETH; t++) {
        signs |= is_positive(scalar, step + COMB_SPACING * (COMB_TEETH * c + t)) << t;
      }
      const uint32_t negate = value_barrier(signs >> (COMB_TEETH - 1)) - 1;
      edwards_addend addend;
      look_up(&addend, comb->entries + COMB_SUMS * c, (signs ^ negate) & (COMB_SUMS - 1));
      pqs_edwards_add(&sum, &addend, negate);
    }
    if (step > 0) pqs_edwards_double(&sum);
  }
  pqs_edwards_add(&sum, &comb->entries[COMB_ENTRIES - 1], SUBTRACT);
  pqs_edwards_to_u(product, &sum);
}
