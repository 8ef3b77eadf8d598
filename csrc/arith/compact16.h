// The vector step of rejection sampling. Which lanes are kept must be public.
#pragma once

#include <stdalign.h>

#include "backend/shuffles.h"

// For each set of lanes, the byte indexes that move them to the front, and how many there are.
extern const alignas(16) uint8_t pqs_compact16_indexes[256][16];
extern const uint8_t pqs_compact16_counts[256];

// Stores the lanes that `keep` marks, in order, and returns their number. Writes all eight slots.
static inline size_t store_kept16(int16_t *out, vec values, vec keep) {
  const unsigned lanes = i16_sign_bits(keep);
  vec_store(out, u8_lookup(values, vec_load(pqs_compact16_indexes[lanes])));
  return pqs_compact16_counts[lanes];
}
