// Strings of fields of 16 to 24 bits, an even number, least significant bit first. A field holds
// `top` minus its value. `count` is a positive multiple of 4, and exactly count * bits / 8 bytes
// are read or written.
#pragma once

#include <stddef.h>
#include <stdint.h>

// Each value must be in (top - 2^bits, top].
void pqs_pack32(uint8_t *out, const int32_t *values, size_t count, unsigned bits, int32_t top);
void pqs_unpack32(int32_t *values, const uint8_t *in, size_t count, unsigned bits, int32_t top);
