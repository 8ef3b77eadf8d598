#include "input.h"
#include "mlkem/encode.c"

static void check_key(void) {
  const uint8_t *bytes = take(MLKEM_POLY_BYTES);
  ntt16_element element;
  pqs_mlkem_decode(&element, bytes, 1);
  bool is_reduced = true;
  for (size_t i = 0; i < MLKEM_N; i++) {
    CHECK(element.coefficients[i] == read_field(bytes, i, 12));
    is_reduced &= element.coefficients[i] < MLKEM_Q;
  }
  CHECK(pqs_mlkem_is_reduced(&element) == is_reduced);
}

static void check_ciphertext(unsigned d) {
  const uint8_t *bytes = take(MLKEM_N / 8 * d);
  poly16 poly;
  pqs_mlkem_decompress(&poly, bytes, d);
  for (size_t i = 0; i < MLKEM_N; i++) {
    CHECK(poly.coefficients[i] == (read_field(bytes, i, d) * MLKEM_Q + (1 << (d - 1))) >> d);
  }
}

static void fuzz(void) {
  check_ciphertext(1 + (unsigned)take_below(11));
  check_key();
}
