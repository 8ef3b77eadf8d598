// Inverses are multiplied back, and each verdict is compared with Euclid's algorithm.
#include "arith/invert_bitsliced.h"

#include <stdbool.h>
#include <string.h>

#include "check.h"

enum { ROOM = 2 * INVERT_MAX_DEGREE };

// Returns the number of coefficients left. Modulo 2 and 3, each unit is its own inverse.
static size_t reduce(int32_t *a, size_t a_count, const int32_t *b, size_t b_count, int32_t p) {
  for (; a_count >= b_count; a_count--) {
    const int32_t factor = residue((int64_t)a[a_count - 1] * b[b_count - 1], p);
    for (size_t i = 0; factor && i < b_count; i++) a[a_count - b_count + i] -= factor * b[i];
  }
  for (size_t i = 0; i < a_count; i++) a[i] = residue(a[i], p);
  while (a_count && a[a_count - 1] == 0) a_count--;
  return a_count;
}

static bool coprime(const int16_t *in, const int16_t *modulus, size_t degree, int32_t p) {
  int32_t polys[2][ROOM];
  for (size_t i = 0; i < degree; i++) polys[0][i] = in[i];
  for (size_t i = 0; i <= degree; i++) polys[1][i] = modulus[i];
  size_t counts[2] = {degree, degree + 1}, a = 0;
  for (; counts[1 - a]; a = 1 - a) {
    counts[a] = reduce(polys[a], counts[a], polys[1 - a], counts[1 - a], p);
  }
  return counts[a] == 1;
}

static bool check_inversion(const int16_t *in, const int16_t *modulus, size_t degree, int32_t p) {
  int16_t *out = allocate(2 * degree);
  const uint32_t mask = (p == 2 ? pqs_invert_mod2 : pqs_invert_mod3)(out, in, modulus, degree);
  CHECK(mask == (coprime(in, modulus, degree, p) ? UINT32_MAX : 0));
  if (mask) {
    int32_t product[ROOM] = {0}, divisor[ROOM];
    for (size_t i = 0; i < degree; i++) {
      CHECK(out[i] >= 2 - p && out[i] <= 1);
      for (size_t j = 0; out[i] && j < degree; j++) product[i + j] += out[i] * in[j];
    }
    for (size_t i = 0; i <= degree; i++) divisor[i] = modulus[i];
    CHECK(reduce(product, 2 * degree - 1, divisor, degree + 1, p) == 1 && product[0] == 1);
  }
  free(out);
  return mask;
}

static int16_t *random_ternary(size_t count) {
  int16_t *poly = allocate(2 * count);
  fill_bounded16(poly, count, 1, 3);
  return poly;
}

// Random inputs until one has an inverse; then zero, and the inputs 1 and x^(degree - 1), which
// take delta furthest.
static void check_degree(size_t degree, int32_t p) {
  for (bool inverted = false; !inverted;) {
    int16_t *in = random_ternary(degree), *modulus = random_ternary(degree + 1);
    modulus[0] = -1;
    modulus[degree] = 1;
    inverted = check_inversion(in, modulus, degree, p);
    if (inverted) {
      memset(in, 0, 2 * degree);
      CHECK(!check_inversion(in, modulus, degree, p));
      in[0] = 1;
      CHECK(check_inversion(in, modulus, degree, p));
      in[0] = 0;
      in[degree - 1] = -1;
      CHECK(check_inversion(in, modulus, degree, p));
    }
    free(in);
    free(modulus);
  }
}

int main(void) {
  static const size_t DEGREES[] = {63, 64, 127, 128, 255, 256, 508, 761, INVERT_MAX_DEGREE};
  for (int32_t p = 2; p <= 3; p++) {
    for (size_t degree = 1; degree <= 40; degree++) check_degree(degree, p);
    for (size_t i = 0; i < sizeof DEGREES / sizeof *DEGREES; i++) check_degree(DEGREES[i], p);
  }
}
