// Strings of fields of 1 to 14 bits, least significant bit first. `count` is a multiple of 8, and
// exactly count * bits / 8 bytes are read or written.
#pragma once

#include <stddef.h>
#include <stdint.h>

// Each value must be in [0, 2^bits).
void pqs_pack16(uint8_t *out, const int16_t *values, size_t count, unsigned bits);
void pqs_unpack16(int16_t *values, const uint8_t *in, size_t count, unsigned bits);
