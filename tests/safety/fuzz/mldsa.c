// Keys and z are plain fields, which pack16.c and pack32.c cover. These are the hints.
#include <pq_simd/mldsa.h>

#include "input.h"
#include "mldsa/hints.c"

// Reads the hints however they are ordered, and writes their one true encoding. Returns false if
// they cannot even be read.
static bool reencode(const mldsa_parameters *parameters, uint8_t *out, poly16 *hints,
                     const uint8_t *in) {
  const size_t omega = parameters->omega;
  for (size_t row = 0, read = 0, written = 0; row < parameters->k; row++) {
    if (in[omega + row] > omega) return false;
    while (read < in[omega + row]) hints[row].coefficients[in[read++]] = -1;
    for (size_t i = 0; i < MLDSA_N; i++) {
      if (hints[row].coefficients[i]) out[written++] = (uint8_t)i;
    }
    out[omega + row] = (uint8_t)written;
  }
  return true;
}

static void check_encoding(const mldsa_parameters *parameters, const uint8_t *encoded,
                           uint8_t *canonical) {
  const size_t bytes = parameters->omega + parameters->k;
  poly16 *hints = room(parameters->k * sizeof *hints);
  const bool is_readable = reencode(parameters, canonical, hints, encoded);
  CHECK(pqs_mldsa_hints_are_canonical(parameters, encoded) ==
        (is_readable && memcmp(canonical, encoded, bytes) == 0));
  if (!is_readable) return;

  uint8_t *packed = room(bytes);
  pqs_mldsa_encode_hints(parameters, packed, hints);
  CHECK(memcmp(packed, canonical, bytes) == 0);
  // With positive low bits, a hint moves high bits of zero to one.
  poly32 low;
  memset(&low, 1, sizeof low);
  for (size_t row = 0; row < parameters->k; row++) {
    poly16 high = {{0}};
    pqs_mldsa_use_hints(parameters, &high, &low, canonical, row);
    for (size_t i = 0; i < MLDSA_N; i++) CHECK(high.coefficients[i] == -hints[row].coefficients[i]);
  }
}

static void fuzz(void) {
  static const pqs_signature *const SCHEMES[] = {&pqs_mldsa44, &pqs_mldsa65, &pqs_mldsa87};
  const mldsa_parameters *parameters = SCHEMES[take_below(3)]->parameters;
  const size_t bytes = parameters->omega + parameters->k;

  // Few strings are canonical, so make one that is, and then change a byte of it.
  uint8_t *encoded = take(bytes), *canonical = room(bytes);
  for (size_t i = parameters->omega; i < bytes; i++) encoded[i] %= parameters->omega + 1;
  check_encoding(parameters, encoded, canonical);
  CHECK(pqs_mldsa_hints_are_canonical(parameters, canonical));
  const size_t index = take_below(bytes);
  canonical[index] = take_byte();
  check_encoding(parameters, canonical, room(bytes));
}
