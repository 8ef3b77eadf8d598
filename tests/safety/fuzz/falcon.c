// Whatever decodes must encode back to the same bytes, so nothing has two encodings.
#include <pq_simd/falcon.h>

#include "falcon/encode.c"
#include "input.h"

static void check_signature(const uint8_t *bytes, size_t length, size_t n) {
  int16_t *s = room(n * sizeof *s);
  if (!pqs_falcon_decompress(s, bytes, length, n)) return;
  uint8_t *again = room(length);
  CHECK(pqs_falcon_fits(s, n, length));
  pqs_falcon_compress(again, length, s, n);
  CHECK(memcmp(again, bytes, length) == 0);
}

// Few strings decode, so this also makes one that does, and then changes a byte of it.
static void fuzz_signature(void) {
  const size_t n = 8 * (1 + take_below(4)), length = 1 + take_below(3 * n + 2);
  check_signature(take(length), length, n);

  int16_t *s = room(n * sizeof *s), *decoded = room(n * sizeof *s);
  size_t bits = 0;
  for (size_t i = 0; i < n; i++) {
    s[i] = (int16_t)((int)take_below(2 * MAX_MAGNITUDE + 1) - MAX_MAGNITUDE);
    bits += 9 + (size_t)abs(s[i]) / 128;
  }
  CHECK(pqs_falcon_fits(s, n, length) == (bits <= 8 * length));
  if (bits > 8 * length) return;
  uint8_t *bytes = room(length);
  pqs_falcon_compress(bytes, length, s, n);
  CHECK(pqs_falcon_decompress(decoded, bytes, length, n) && memcmp(decoded, s, n * sizeof *s) == 0);
  const size_t index = take_below(length);
  bytes[index] = take_byte();
  check_signature(bytes, length, n);
}

static void fuzz_keys(void) {
  const pqs_signature *scheme = take_byte() % 2 ? &pqs_falcon512 : &pqs_falcon1024;
  const falcon_parameters *parameters = scheme->parameters;
  falcon_basis *basis = room(sizeof *basis);
  const uint8_t *sk = take(scheme->private_key_bytes), *pk = take(scheme->public_key_bytes);
  uint8_t *again = room(scheme->private_key_bytes);
  pqs_falcon_decode_private_key(parameters, basis, sk);
  pqs_falcon_encode_private_key(parameters, again, basis);
  CHECK(memcmp(again + 1, sk + 1, scheme->private_key_bytes - 1) == 0);
  if (!pqs_falcon_decode_public_key(parameters, basis->f.coefficients, pk)) return;
  pqs_falcon_encode_public_key(parameters, again, basis->f.coefficients);
  CHECK(memcmp(again, pk, scheme->public_key_bytes) == 0);
}

static void fuzz(void) {
  fuzz_signature();
  fuzz_keys();
}
