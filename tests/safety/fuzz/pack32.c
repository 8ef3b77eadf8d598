#include "arith/pack32.c"
#include "input.h"

static void fuzz(void) {
  const unsigned bits = 16 + 2 * (unsigned)take_below(5);
  const size_t count = 4 + 4 * take_below(70), bytes = count * bits / 8;
  const int32_t top = 1 << take_below(bits);
  const uint8_t *packed = take(bytes);
  int32_t *values = room(count * sizeof *values);
  pqs_unpack32(values, packed, count, bits, top);
  for (size_t i = 0; i < count; i++) CHECK(values[i] == top - read_field(packed, i, bits));

  uint8_t *repacked = room(bytes);
  pqs_pack32(repacked, values, count, bits, top);
  CHECK(memcmp(repacked, packed, bytes) == 0);
}
