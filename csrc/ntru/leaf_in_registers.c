// Two steps of Karatsuba and nine schoolbook products, with no store in between. The additions
// that this costs run beside the multiplier, which is the bottleneck of the Cortex-A72.
#include "arith/vectors.h"
#include "ntru/leaf.h"

enum { MAX_HALF = (NTRU_MAX_LEAF + 1) / 2 };

ALWAYS_INLINE vec add_or_subtract(vec a, vec b, bool subtract) {
  return subtract ? i16_sub(a, b) : i16_add(a, b);
}

ALWAYS_INLINE void schoolbook(vec *sums, const vec *t, const vec *v, int size, bool subtract) {
  UNROLLED (int j = 0; j < size; j++) {
    UNROLLED (int i = 0; i < size; i++) {
      sums[i] = add_or_subtract(sums[i], i16_mul(t[i - j], v[j]), subtract);
    }
  }
}

// Adds the product to `sums`, or subtracts it. An odd size is padded with zeros, which the compiler
// then folds away.
#define DEFINE_STEP(name, multiply_halves)                                                      \
  ALWAYS_INLINE void name(vec *sums, const vec *t, const vec *v, int size, bool subtract) {     \
    const int half = (size + 1) / 2;                                                            \
    vec high[MAX_HALF], both[MAX_HALF], common[MAX_HALF];                                       \
    vec padded[2 * MAX_HALF], differences[3 * MAX_HALF], *const d = differences + half;         \
    UNROLLED (int i = 0; i < half; i++) {                                                       \
      high[i] = half + i < size ? v[half + i] : vec_zero();                                     \
      both[i] = i16_add(v[i], high[i]);                                                         \
      common[i] = vec_zero();                                                                   \
    }                                                                                           \
    multiply_halves(common, t, both, half, false);                                              \
    UNROLLED (int i = 0; i < 2 * half; i++) {                                                   \
      padded[i] = add_or_subtract(i < size ? sums[i] : vec_zero(), common[i % half], subtract); \
    }                                                                                           \
    UNROLLED (int k = 1 - half; k < 2 * half; k++) {                                            \
      d[k] = k - half > -size && k < size ? i16_sub(t[k - half], t[k]) : vec_zero();            \
    }                                                                                           \
    multiply_halves(padded, d, high, half, subtract);                                           \
    multiply_halves(padded + half, d + half, v, half, !subtract);                               \
    UNROLLED (int i = 0; i < size; i++) sums[i] = padded[i];                                    \
  }
// NOLINTNEXTLINE(clang-analyzer-security.ArrayBound): the analyser loses track of the sizes
DEFINE_STEP(one_step, schoolbook)
DEFINE_STEP(two_steps, one_step)

ALWAYS_INLINE void multiply(vec *v, const vec *t, int size) {
  vec sums[NTRU_MAX_LEAF];
  UNROLLED (int i = 0; i < size; i++) sums[i] = vec_zero();
  two_steps(sums, t, v, size, false);
  store_vectors(v, 1, sums, (size_t)size);
}

#define DEFINE_LEAF(size)                                        \
  void pqs_ntru_leaf##size(vec *v, const vec *t, vec *scratch) { \
    (void)scratch;                                               \
    multiply(v, t, size);                                        \
  }
DEFINE_LEAF(8)
DEFINE_LEAF(11)
DEFINE_LEAF(13)
