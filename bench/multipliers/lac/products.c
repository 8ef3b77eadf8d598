#include "multipliers/lac/products.h"

#include "arith/vectors.h"

void lac_product_by_nussbaumer(uint8_t *out, const uint8_t *a, const int8_t *s, size_t n) {
  static lac_matrix matrix;
  static lac_vector vector;
  static lac_multiply_scratch scratch;
  pqs_lac_make_matrix(&matrix, a, n, &scratch);
  pqs_lac_make_vector(&vector, s, n, &scratch);
  pqs_lac_multiply(out, &matrix, &vector, n, &scratch);
}

// Eight vectors of sums stay in registers while every coefficient of s passes. They are reduced
// after 128 terms, which keeps them within 251 + 128 * 250.
void lac_product_by_schoolbook(uint8_t *out, const uint8_t *a, const int8_t *s, size_t n) {
  enum { VECTORS = 8, TERMS = 128 };
  static int16_t wrapped[2 * LAC_MAX_N];  // -a, then a
  const vec q = vec_keep(i16_splat(LAC_Q)),
            reciprocal = vec_keep(vec_load(pqs_lac_modulus.reciprocal));
  for (size_t i = 0; i < n; i += 8) {
    const vec lanes = canonical16(i8_zip_low(vec_load_half(a + i), vec_zero()), reciprocal, q);
    vec_store(wrapped + i, i16_sub(vec_zero(), lanes));
    vec_store(wrapped + n + i, lanes);
  }
  for (size_t first = 0; first < n; first += 8 * VECTORS) {
    vec sums[VECTORS];
    UNROLLED (size_t v = 0; v < VECTORS; v++) sums[v] = vec_zero();
    for (size_t start = 0; start < n; start += TERMS) {
      for (size_t j = start; j < start + TERMS; j++) {
        const vec factor = i16_splat(s[j]);
        vec terms[VECTORS];
        load_vectors(terms, VECTORS, wrapped + (n + first - j), 1);
        UNROLLED (size_t v = 0; v < VECTORS; v++)
          sums[v] = i16_add(sums[v], i16_mul(terms[v], factor));
      }
      UNROLLED (size_t v = 0; v < VECTORS; v++) sums[v] = canonical16(sums[v], reciprocal, q);
    }
    UNROLLED (size_t v = 0; v < VECTORS; v += 2)
      vec_store(out + first + 8 * v, i8_unzip_even(sums[v], sums[v + 1]));
  }
}
