// Packing and binomial sampling against reading one bit at a time.
#include "arith/pack16.h"

#include <string.h>

#include "arith/binomial.h"
#include "check.h"

static uint8_t *make_bytes(size_t length, unsigned trial) {
  uint8_t *bytes = memset(allocate(length), 0xFF, length);
  if (trial) random_bytes(bytes, length);
  return bytes;
}

static void check_packing(size_t count, unsigned bits, unsigned trial) {
  const size_t length = count * bits / 8;
  uint8_t *bytes = make_bytes(length, trial), *packed = allocate(length);
  int16_t *values = allocate(2 * count);
  pqs_unpack16(values, bytes, count, bits);
  for (size_t i = 0; i < count; i++) CHECK(values[i] == read_field(bytes, i, bits));
  pqs_pack16(packed, values, count, bits);
  CHECK(memcmp(packed, bytes, length) == 0);
  free(bytes);
  free(packed);
  free(values);
}

static void check_binomial(unsigned eta, unsigned trial) {
  enum { COUNT = 256 };
  uint8_t *bytes = make_bytes((size_t)COUNT / 4 * eta, trial);
  int16_t values[COUNT];
  pqs_sample_binomial(values, bytes, COUNT, eta);
  for (size_t i = 0; i < COUNT; i++) {
    const int first = __builtin_popcount((unsigned)read_field(bytes, 2 * i, eta));
    CHECK(values[i] == first - __builtin_popcount((unsigned)read_field(bytes, 2 * i + 1, eta)));
  }
  free(bytes);
}

int main(void) {
  for (unsigned trial = 0; trial < 8; trial++) {
    for (unsigned bits = 1; bits <= 14; bits++) {
      for (size_t count = 8; count <= 256; count += 8) check_packing(count, bits, trial);
    }
    for (unsigned eta = 1; eta <= 7; eta++) check_binomial(eta, trial);
  }
}
