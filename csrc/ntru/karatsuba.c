// Karatsuba's step in Toeplitz form is
//
//   | B A | | v0 |   | B (v0 + v1) + (A - B) v1 |
//   | C B | | v1 | = | B (v0 + v1) - (B - C) v0 |.
//
// A, B and C are the diagonals t around -half, 0 and half. So A - B and B - C overlap in one run of
// differences d[k] = t[k - half] - t[k], around 0 and half. Stores cost the most, so a pass over
// memory takes two steps at once, which make nine products of a quarter of the size.
#include "ntru/karatsuba.h"

#include <assert.h>

#include "arith/vectors.h"

// The scratch memory of a pass, in quarters. First come the diagonals for the second step: the
// differences of t, those of d, and the middle of d itself. Then come the sums of quarters of v.
enum {
  T_STEPS = 0,
  D_STEPS = 3,
  D = 8,
  V02 = 12,
  V13 = 13,
  V0123 = 14,
  V01 = 15,
  V23 = 16,
  PARTS = 17
};

ALWAYS_INLINE void split(vec *restrict scratch, const vec *v, const vec *t, size_t quarter) {
  for (size_t i = 0; i < quarter; i++) {
    vec x[8], d[6], parts[PARTS];
    load_vectors(x, 8, t - 4 * quarter + i, quarter);
    UNROLLED (size_t k = 0; k < 6; k++) d[k] = i16_sub(x[k], x[k + 2]);
    UNROLLED (size_t k = 0; k < 3; k++) parts[T_STEPS + k] = i16_sub(x[k + 2], x[k + 3]);
    UNROLLED (size_t k = 0; k < 5; k++) parts[D_STEPS + k] = i16_sub(d[k], d[k + 1]);
    UNROLLED (size_t k = 0; k < 4; k++) parts[D + k] = d[k + 1];
    store_vectors(scratch + i, quarter, parts, V02);

    load_vectors(x, 4, v + i, quarter);
    parts[V02] = i16_add(x[0], x[2]);
    parts[V13] = i16_add(x[1], x[3]);
    parts[V0123] = i16_add(parts[V02], parts[V13]);
    parts[V01] = i16_add(x[0], x[1]);
    parts[V23] = i16_add(x[2], x[3]);
    store_vectors(scratch + V02 * quarter + i, quarter, parts + V02, PARTS - V02);
  }
}

// Each product has replaced its vector.
ALWAYS_INLINE void join(vec *restrict v, const vec *scratch, size_t quarter) {
  for (size_t i = 0; i < quarter; i++) {
    vec x[4], parts[PARTS], out[4];
    load_vectors(x, 4, v + i, quarter);
    load_vectors(parts + V02, PARTS - V02, scratch + V02 * quarter + i, quarter);
    const vec common[2] = {i16_add(parts[V0123], parts[V13]), i16_sub(parts[V0123], parts[V02])};
    out[0] = i16_add(common[0], i16_add(parts[V23], x[3]));
    out[1] = i16_add(common[1], i16_sub(parts[V23], x[2]));
    out[2] = i16_sub(common[0], i16_add(parts[V01], x[1]));
    out[3] = i16_sub(common[1], i16_sub(parts[V01], x[0]));
    store_vectors(v + i, quarter, out, 4);
  }
}

// A matrix spans two parts, and its main diagonal starts the second.
ALWAYS_INLINE void two_steps(vec *v, const vec *t, vec *scratch, size_t quarter,
                             ntru_toeplitz_product *multiply) {
  split(scratch, v, t, quarter);
#define PART(index) (scratch + (index) * quarter)
  // B (v0 + v1)
  multiply(PART(V0123), t, PART(PARTS));
  multiply(PART(V13), PART(T_STEPS + 1), PART(PARTS));
  multiply(PART(V02), PART(T_STEPS + 2), PART(PARTS));
  // (A - B) v1
  multiply(PART(V23), PART(D + 1), PART(PARTS));
  multiply(v + 3 * quarter, PART(D_STEPS + 1), PART(PARTS));
  multiply(v + 2 * quarter, PART(D_STEPS + 2), PART(PARTS));
  // (B - C) v0
  multiply(PART(V01), PART(D + 3), PART(PARTS));
  multiply(v + quarter, PART(D_STEPS + 3), PART(PARTS));
  multiply(v, PART(D_STEPS + 4), PART(PARTS));
  join(v, scratch, quarter);
}

// This pass runs nine times, so it gets constant strides.
#define DEFINE_INNER_PASS(leaf)                                                   \
  NEVER_INLINE static void inner_pass##leaf(vec *v, const vec *t, vec *scratch) { \
    two_steps(v, t, scratch, leaf, pqs_ntru_leaf##leaf);                          \
  }
DEFINE_INNER_PASS(8)
DEFINE_INNER_PASS(11)
DEFINE_INNER_PASS(13)

void pqs_ntru_karatsuba(vec *v, const vec *t, size_t size, vec *scratch) {
  const size_t leaf = size / 16;
  assert(leaf == 8 || leaf == 11 || leaf == 13);
  two_steps(v, t, scratch, size / 4,
            leaf == 8    ? inner_pass8
            : leaf == 11 ? inner_pass11
                         : inner_pass13);
}
