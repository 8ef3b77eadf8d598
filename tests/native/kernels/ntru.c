// NTRU's reductions, encodings and lift against their definitions.
#include <pq_simd/ntru.h>
#include <string.h>

#include "check.h"
#include "ntru/encode.h"

// Every 16-bit input.
static void check_reduction(const ntru_parameters *parameters, unsigned bits) {
  const int32_t n = (int32_t)parameters->n;
  for (int32_t first = 0; first <= UINT16_MAX; first += n) {
    ntru_poly a = {0};
    for (int32_t i = 0; i < n; i++) a.coefficients[i] = (int16_t)(first + i);
    const int32_t top = centred(first + n - 1, 1 << bits);
    pqs_ntru_reduce3(parameters, &a, bits);
    for (int32_t i = 0; i < n; i++) {
      CHECK(a.coefficients[i] == centred(centred(first + i, 1 << bits) - top, 3));
    }
  }
}

// Every byte in every position.
static void check_ternary_encoding(const ntru_parameters *parameters) {
  static const int32_t POWERS[] = {1, 3, 9, 27, 81, 243};
  const size_t count = parameters->n - 1, length = NTRU_TERNARY_BYTES(parameters->n);
  uint8_t *bytes = allocate(length), *encoded = allocate(length);
  for (size_t first = 0; first < 256; first++) {
    ntru_poly a;
    for (size_t i = 0; i < length; i++) bytes[i] = (uint8_t)(first + i);
    pqs_ntru_decode3(parameters, &a, bytes);
    for (size_t i = 0; i < parameters->length; i++) {
      CHECK(a.coefficients[i] == (i < count ? centred(bytes[i / 5] / POWERS[i % 5], 3) : 0));
    }
    pqs_ntru_encode3(parameters, encoded, &a);
    for (size_t i = 0; i < length; i++) {
      CHECK(encoded[i] == bytes[i] % POWERS[i < count / 5 ? 5 : count % 5]);
    }
  }
  free(bytes);
  free(encoded);
}

static void check_encoding(const ntru_parameters *parameters) {
  const size_t count = parameters->n - 1, length = NTRU_POLY_BYTES(count + 1, parameters->log_q);
  const size_t used_bits = 8 - (8 * length - count * parameters->log_q);
  uint8_t *bytes = allocate(length), *encoded = allocate(length);
  random_bytes(bytes, length);
  bytes[length - 1] = 0xFF;
  ntru_poly a;
  CHECK(pqs_ntru_decode_sum_zero(parameters, &a, bytes) == 0xFFU >> used_bits);
  int32_t sum = a.coefficients[count];
  for (size_t i = 0; i < count; i++) {
    CHECK(a.coefficients[i] == read_field(bytes, i, parameters->log_q));
    sum += a.coefficients[i];
  }
  CHECK(residue(sum, 1 << parameters->log_q) == 0);
  pqs_ntru_encode(parameters, encoded, &a);
  CHECK(memcmp(encoded, bytes, length - 1) == 0 && encoded[length - 1] == (1 << used_bits) - 1);
  free(bytes);
  free(encoded);
}

// The quotient by x - 1 is minus the running sum, and must be ternary and end in zero.
static void check_lift(const ntru_parameters *parameters, unsigned trial) {
  const size_t n = parameters->n;
  ntru_poly m = {0};
  fill_bounded16(m.coefficients, n - 1, 1, trial);
  ntru_poly lifted = m;
  pqs_ntru_lift(parameters, &lifted);
  int32_t sum = 0;
  for (size_t i = 0; i < n; i++) {
    sum += lifted.coefficients[i];
    CHECK(abs(sum) <= 1);
    CHECK(centred(lifted.coefficients[i] - lifted.coefficients[n - 1], 3) == m.coefficients[i]);
  }
  CHECK(sum == 0);
}

int main(void) {
  const pqs_kem *const sets[] = {&pqs_ntruhps2048509, &pqs_ntruhps2048677, &pqs_ntruhps4096821,
                                 &pqs_ntruhrss701};
  for (size_t i = 0; i < 4; i++) {
    const ntru_parameters *parameters = sets[i]->parameters;
    check_reduction(parameters, parameters->log_q);
    check_ternary_encoding(parameters);
    check_encoding(parameters);
  }
  for (unsigned trial = 0; trial < 20; trial++) check_lift(pqs_ntruhrss701.parameters, trial);
}
