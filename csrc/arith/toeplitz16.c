// Below Toom-4, a `vec` is one number of each of the seven products, and a matrix of `size` rows
// has the entries t[size + i - j]. Karatsuba's step in Toeplitz form is, for half = size / 2,
//
//   | B A | | v0 |   | B (v0 + v1) + (A - B) v1 |
//   | C B | | v1 | = | B (v0 + v1) - (B - C) v0 |,   with A = t, B = t + half, C = t + size.
//
// A - B and B - C overlap in one run of differences, t[k] - t[k + half].
#include "arith/toeplitz16.h"

#include <assert.h>

#include "arith/toom4.h"
#include "arith/vectors.h"
#include "backend/transpose.h"

enum { MAX_LEAF = 13 };

// Adds (or subtracts) one row of schoolbook. `t` points at that row's entry in the last column.
ALWAYS_INLINE vec accumulate(vec sum, const vec *t, const vec *v, size_t count, bool subtract) {
  UNROLLED (size_t k = 0; k < count; k++) {
    const vec product = i16_mul(t[k], v[count - 1 - k]);
    sum = subtract ? i16_sub(sum, product) : i16_add(sum, product);
  }
  return sum;
}

// The last step of Karatsuba, merged with its three schoolbook products. Each keeps its vector in
// registers, and the first leaves enough idle time beside the multiplier to take the differences.
ALWAYS_INLINE void last_step(vec *restrict out, const vec *restrict t, const vec *restrict v,
                             size_t half, vec *restrict differences) {
  vec held[MAX_LEAF];
  UNROLLED (size_t j = 0; j < half; j++) held[j] = i16_add(v[j], v[half + j]);
  for (size_t i = 0; i < half; i++) {
    out[i] = accumulate(vec_zero(), t + half + 1 + i, held, half, false);
    UNROLLED (size_t k = 0; k < 3; k++) {
      differences[k * half + i] = i16_sub(t[k * half + i], t[k * half + i + half]);
    }
  }
  load_vectors(held, half, v, 1);
  for (size_t i = 0; i < half; i++) {
    out[half + i] = accumulate(out[i], differences + half + 1 + i, held, half, true);
  }
  load_vectors(held, half, v + half, 1);
  for (size_t i = 0; i < half; i++) {
    out[i] = accumulate(out[i], differences + 1 + i, held, half, false);
  }
}

// Each level takes 3/2 * size vectors of scratch memory, so all of them take under 3 * size.
// NOLINTNEXTLINE(misc-no-recursion): at most four levels deep
static void karatsuba(vec *out, const vec *t, const vec *v, size_t size, vec *scratch) {
  const size_t half = size / 2;
  if (half <= MAX_LEAF) {
    assert(half == 8 || half == 11 || half == 13);
    if (half == 8) last_step(out, t, v, 8, scratch);
    if (half == 11) last_step(out, t, v, 11, scratch);
    if (half == 13) last_step(out, t, v, 13, scratch);
    return;
  }
  vec *const deeper = scratch + 3 * half;
  vec *const differences = scratch;
  for (size_t k = 0; k < half; k++) {
    UNROLLED (size_t part = 0; part < 3; part++) {
      differences[part * half + k] = i16_sub(t[part * half + k], t[part * half + k + half]);
    }
  }
  karatsuba(out, differences, v + half, half, deeper);
  karatsuba(out + half, differences + half, v, half, deeper);

  vec *const sum = scratch, *const shared = scratch + half;
  for (size_t j = 0; j < half; j += 2) {
    UNROLLED (size_t k = 0; k < 2; k++) sum[j + k] = i16_add(v[j + k], v[half + j + k]);
  }
  karatsuba(shared, t + half, sum, half, deeper);
  for (size_t i = 0; i < half; i++) {
    const vec both = shared[i];
    out[i] = i16_add(both, out[i]);
    out[half + i] = i16_sub(both, out[half + i]);
  }
}

// The eighth lane is idle.
ALWAYS_INLINE void store_in_lanes(vec *rows, vec points[8]) {
  points[7] = points[6];
  i16_transpose(points);
  store_vectors(rows, 1, points, 8);
}

void pqs_toeplitz16_prepare(vec *matrix, const int16_t *diagonals, size_t limb) {
  for (size_t i = 0; i < 2 * limb; i += 8) {
    vec blocks[7], points[8];
    load_vectors(blocks, 7, diagonals + i, limb / 8);
    toom4_toeplitz16(points, blocks);
    store_in_lanes(matrix + i, points);
  }
}

void pqs_toeplitz16_multiply(int16_t *out, const vec *matrix, const int16_t *vector, size_t limb,
                             vec *scratch) {
  vec *const operand = scratch, *const product = scratch + limb;
  vec limbs[4], points[8];
  for (size_t i = 0; i < limb; i += 8) {
    load_vectors(limbs, 4, vector + i, limb / 8);
    toom4_evaluate16(points, limbs);
    store_in_lanes(operand + i, points);
  }
  karatsuba(product, matrix, operand, limb, scratch + 2 * limb);
  for (size_t i = 0; i < limb; i += 8) {
    load_vectors(points, 8, product + i, 1);
    i16_transpose(points);
    toom4_combine16(limbs, points);
    UNROLLED (size_t k = 0; k < 4; k++) limbs[k] = i16_shift_right(limbs[k], 3);
    store_vectors(out + i, limb / 8, limbs, 4);
  }
}
