// The specification's Encode and Decode, for numbers that all have the same range. Neighbours merge
// into one number, which sheds its low bytes until it is below 2^14, and so on until one is left.
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { RADIX_MAX_BYTES = 2067 };

// One round of merging. Every number is below `radix`, except that the last is below `last_radix`.
typedef struct {
  uint32_t reciprocal;  // round(2^31 / radix)
  uint16_t radix, last_radix;
  uint16_t count;
  uint8_t bytes, last_bytes;  // shed by each pair, and by the last if it holds the last number
} radix_level;

// The last level has a single number, which sheds `last_bytes`.
typedef struct {
  const radix_level *levels;
  size_t depth, bytes;
} radix_code;

// Both use `values` as working memory, and need room there for 32 more.
void pqs_ntruprime_encode_radix(const radix_code *code, uint8_t *out, int16_t *values);
// Any bytes decode to numbers in range: one that is too large is reduced.
void pqs_ntruprime_decode_radix(const radix_code *code, int16_t *values, const uint8_t *in);
