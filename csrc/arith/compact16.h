// The vector step of rejection sampling. Which lanes are kept must be public.
#pragma once

#include "backend/shuffles.h"

// For each set of four lanes: how many they are, and the byte indexes that move them to the front.
// One table for all eight lanes would be a little faster, and add over 1 kB to a gzipped bundle.
extern const uint8_t pqs_compact16_counts[16], pqs_compact16_indexes[16][8];

// Stores the lanes that `keep` marks, in order, and returns their number. Writes up to eight slots.
static inline size_t store_kept16(int16_t *out, vec values, vec keep) {
  const unsigned lanes = i16_sign_bits(keep), low = lanes & 15, high = lanes >> 4;
  const size_t count = pqs_compact16_counts[low];
  vec_store_half(out, u8_lookup(values, vec_load_half(pqs_compact16_indexes[low])));
  vec_store_half(out + count, u8_lookup(i64_zip_high(values, values),
                                        vec_load_half(pqs_compact16_indexes[high])));
  return count + pqs_compact16_counts[high];
}
