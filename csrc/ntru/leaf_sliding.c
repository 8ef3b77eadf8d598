// One step of Karatsuba, over three schoolbook products that each fit the 16 registers of x64: half
// a vector, and a window that slides along the diagonals. Node 20 issues all the loads between two
// stores before any arithmetic, so each row is stored as soon as it is complete.
#include "backend/compiler.h"
#include "ntru/leaf.h"

enum { MAX_HALF = (NTRU_MAX_LEAF + 1) / 2 };

ALWAYS_INLINE vec row_product(const vec *t, const vec *v, int count) {
  vec sum = vec_zero();
  UNROLLED (int j = count - 1; j >= 0; j--) sum = i16_add(sum, i16_mul(t[-j], v[j]));
  return sum;
}

ALWAYS_INLINE void multiply(vec *v, const vec *t, int size, vec *corrections) {
  const int half = (size + 1) / 2, rest = size - half;
  vec held[MAX_HALF], diagonals[3 * MAX_HALF], *const window = diagonals + MAX_HALF;

  UNROLLED (int j = 0; j < rest; j++) held[j] = v[half + j];
  UNROLLED (int i = 1 - rest; i < half; i++) {
    window[i] = i16_sub(t[i - half], t[i]);
    if (i >= 0) corrections[i] = row_product(window + i, held, rest);
  }

  UNROLLED (int j = 0; j < half; j++) held[j] = v[j];
  UNROLLED (int i = half; i < size; i++) {
    window[i] = i16_sub(t[i - half], t[i]);
    corrections[i] = row_product(window + i, held, half);
  }

  UNROLLED (int j = 0; j < rest; j++) held[j] = i16_add(held[j], v[half + j]);
  UNROLLED (int i = 1 - half; i < half; i++) {
    window[i] = t[i];
    if (i < 0) continue;
    const vec common = row_product(window + i, held, half);
    v[i] = i16_add(common, corrections[i]);
    if (i < rest) v[half + i] = i16_sub(common, corrections[half + i]);
  }
}

NEVER_INLINE void pqs_ntru_leaf8(vec *v, const vec *t, vec *scratch) { multiply(v, t, 8, scratch); }
NEVER_INLINE void pqs_ntru_leaf11(vec *v, const vec *t, vec *scratch) {
  multiply(v, t, 11, scratch);
}
NEVER_INLINE void pqs_ntru_leaf13(vec *v, const vec *t, vec *scratch) {
  multiply(v, t, 13, scratch);
}
