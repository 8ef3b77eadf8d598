#include "arith/pack16.c"
#include "input.h"

static void fuzz(void) {
  const unsigned bits = 1 + (unsigned)take_below(14);
  const size_t count = 8 * take_below(40), bytes = count * bits / 8;
  const uint8_t *packed = take(bytes);
  int16_t *values = room(count * sizeof *values);
  pqs_unpack16(values, packed, count, bits);
  for (size_t i = 0; i < count; i++) CHECK(values[i] == read_field(packed, i, bits));

  uint8_t *repacked = room(bytes);
  pqs_pack16(repacked, values, count, bits);
  CHECK(memcmp(repacked, packed, bytes) == 0);
}
