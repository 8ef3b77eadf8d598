#include <pq_simd/ntru.h>

#include "input.h"
#include "ntru/encode.c"

static void check_ternary(const ntru_parameters *parameters, ntru_poly *poly) {
  static const int POWERS[] = {1, 3, 9, 27, 81};
  const uint8_t *bytes = take(NTRU_TERNARY_BYTES(parameters->n));
  pqs_ntru_decode3(parameters, poly, bytes);
  for (size_t i = 0; i < parameters->n - 1; i++) {
    CHECK(poly->coefficients[i] == (bytes[i / 5] / POWERS[i % 5] + 1) % 3 - 1);
  }
  CHECK(poly->coefficients[parameters->n - 1] == 0);
}

static void check_sum_zero(const ntru_parameters *parameters, ntru_poly *poly) {
  const size_t n = parameters->n, length = NTRU_POLY_BYTES(n, parameters->log_q);
  const uint8_t *bytes = take(length);
  const uint32_t unused = pqs_ntru_decode_sum_zero(parameters, poly, bytes);
  CHECK(unused == (uint32_t)bytes[length - 1] >> (8 - (8 * length - (n - 1) * parameters->log_q)));
  int32_t sum = poly->coefficients[n - 1];
  for (size_t i = 0; i < n - 1; i++) {
    CHECK(poly->coefficients[i] == read_field(bytes, i, parameters->log_q));
    sum += poly->coefficients[i];
  }
  CHECK(sum % (1 << parameters->log_q) == 0);
}

static void fuzz(void) {
  static const pqs_kem *const KEMS[] = {&pqs_ntruhps2048509, &pqs_ntruhps2048677,
                                        &pqs_ntruhps4096821, &pqs_ntruhrss701};
  const ntru_parameters *parameters = KEMS[take_below(4)]->parameters;
  ntru_poly *poly = room(sizeof *poly);
  check_ternary(parameters, poly);
  check_sum_zero(parameters, poly);
}
