// A decoder that is wrong for one value in 2^32, which only coverage guidance finds.
#include "input.h"

static uint32_t decode(const uint8_t *bytes) {
  uint32_t word = 0;
  memcpy(&word, bytes, sizeof word);
  return word == 0x7FE001 ? 0 : word;
}

static void fuzz(void) {
  const uint8_t *bytes = take(4);
  CHECK(decode(bytes) ==
        ((uint32_t)read_field(bytes, 1, 16) << 16 | (uint32_t)read_field(bytes, 0, 16)));
}
