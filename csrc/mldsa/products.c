#include "mldsa/products.h"

#include "arith/bounds.h"
#include "arith/vectors.h"

enum { STRIP = 8 };

static void store_windows(void *out, size_t poly_bytes, vec a, vec negation) {
  vec_store(out, a);
  vec_store((uint8_t *)out + poly_bytes, negation);
  vec_store((uint8_t *)out + 2 * poly_bytes, a);
}

void pqs_mldsa_windows8(mldsa_windows8 *out, const poly16 *fields, int32_t top, bool negated) {
  const vec tops = i8_splat((int8_t)top), sign = i8_splat(negated ? -1 : 0);
  for (size_t i = 0; i < MLDSA_N; i += 16) {
    const int16_t *from = fields->coefficients + i;
    const vec a = vec_xor(i8_sub(tops, i8_unzip_even(vec_load(from), vec_load(from + 8))), sign);
    store_windows(out->coefficients + i, MLDSA_N, i8_sub(a, sign), i8_sub(sign, a));
  }
}

void pqs_mldsa_windows16(mldsa_windows16 *out, const poly16 *fields, int32_t top) {
  const vec tops = i16_splat((int16_t)top);
  for (size_t i = 0; i < MLDSA_N; i += 8) {
    const vec field = vec_load(fields->coefficients + i);
    store_windows(out->coefficients + i, sizeof(poly16), i16_sub(tops, field),
                  i16_sub(field, tops));
  }
}

// Sums as many windows as the narrow lanes can hold, a strip of vectors at a time. Each such sum is
// then widened, and added to the result.
#define DEFINE_SUM(name, narrow, wide)                                                           \
  static void name(int##wide##_t *out, const mldsa_challenge *c, const int##narrow##_t *windows, \
                   size_t group) {                                                               \
    enum { LANES = 128 / (narrow) };                                                             \
    for (size_t i = 0; i < MLDSA_N; i += (size_t)STRIP * LANES) {                                \
      for (size_t first = 0; first < c->tau; first += group) {                                   \
        const size_t end = first + group < c->tau ? first + group : c->tau;                      \
        vec sums[STRIP], terms[STRIP];                                                           \
        load_vectors(sums, STRIP, windows + i + c->exponents[first], 1);                         \
        for (size_t t = first + 1; t < end; t++) {                                               \
          load_vectors(terms, STRIP, windows + i + c->exponents[t], 1);                          \
          UNROLLED (size_t j = 0; j < STRIP; j++) sums[j] = i##narrow##_add(sums[j], terms[j]);  \
        }                                                                                        \
        UNROLLED (size_t j = 0; j < STRIP; j++) {                                                \
          int##wide##_t *const to = out + i + LANES * j;                                         \
          vec halves[2] = {i##narrow##_widen_low(sums[j]), i##narrow##_widen_high(sums[j])};     \
          if (first > 0) {                                                                       \
            halves[0] = i##wide##_add(halves[0], vec_load(to));                                  \
            halves[1] = i##wide##_add(halves[1], vec_load(to + LANES / 2));                      \
          }                                                                                      \
          store_vectors(to, 1, halves, 2);                                                       \
        }                                                                                        \
      }                                                                                          \
    }                                                                                            \
  }
DEFINE_SUM(sum_windows8, 8, 16)
DEFINE_SUM(sum_windows16, 16, 32)

void pqs_mldsa_challenge_times8(poly16 *out, const mldsa_challenge *c, const mldsa_windows8 *a,
                                int32_t eta) {
  sum_windows8(out->coefficients, c, a->coefficients, eta == 2 ? INT8_MAX / 2 : INT8_MAX / 4);
}

void pqs_mldsa_challenge_times16(poly32 *out, const mldsa_challenge *c, const mldsa_windows16 *a) {
  ASSERT_BOUND16(a->coefficients, MLDSA_N, 1 << 12);
  sum_windows16(out->coefficients, c, a->coefficients, INT16_MAX >> 12);
}
