// Packing at every width, in buffers of the exact size.
#include "arith/pack32.h"

#include "check.h"

static void check_round_trip(size_t count, unsigned bits) {
  const size_t length = count * bits / 8;
  const int32_t top = 1 << (bits - 1);
  uint8_t *bytes = allocate(length), *packed = allocate(length);
  int32_t *values = allocate(count * sizeof *values);
  random_bytes(bytes, length);
  pqs_unpack32(values, bytes, count, bits, top);
  for (size_t i = 0; i < count; i++) CHECK(values[i] == top - read_field(bytes, i, bits));
  pqs_pack32(packed, values, count, bits, top);
  for (size_t i = 0; i < length; i++) CHECK(packed[i] == bytes[i]);
  free(bytes);
  free(packed);
  free(values);
}

int main(void) {
  for (unsigned bits = 16; bits <= 24; bits += 2) {
    for (size_t count = 4; count <= 256; count += 4) check_round_trip(count, bits);
  }
}
