// Operations that move data between lanes.
#pragma once

#include "backend/lanes.h"

// zip interleaves the low (or high) halves of a and b: a0 b0 a1 b1 ...
// unzip takes the even (or odd) lanes of a, then those of b.
#define ZIP_OPERATIONS(n)                                                  \
  LANEWISE(i##n##_zip_low, (vec a, vec b), n, (i % 2 ? b : a).u##n[i / 2]) \
  LANEWISE(i##n##_zip_high, (vec a, vec b), n, (i % 2 ? b : a).u##n[(LANE_COUNT(n) + i) / 2])
#define UNZIP_OPERATIONS(n)                                             \
  LANEWISE(i##n##_unzip_even, (vec a, vec b), n,                        \
           (2 * i < LANE_COUNT(n) ? a : b).u##n[2 * i % LANE_COUNT(n)]) \
  LANEWISE(i##n##_unzip_odd, (vec a, vec b), n,                         \
           (2 * i < LANE_COUNT(n) ? a : b).u##n[2 * i % LANE_COUNT(n) + 1])
ZIP_OPERATIONS(8)
ZIP_OPERATIONS(16)
ZIP_OPERATIONS(32)
ZIP_OPERATIONS(64)
UNZIP_OPERATIONS(8)
UNZIP_OPERATIONS(16)
UNZIP_OPERATIONS(32)

// Sign-extends the low (or high) half to lanes of twice the width.
LANEWISE(i8_widen_low, (vec a), 16, a.i8[i])
LANEWISE(i8_widen_high, (vec a), 16, a.i8[8 + i])
LANEWISE(i16_widen_low, (vec a), 32, a.i16[i])
LANEWISE(i16_widen_high, (vec a), 32, a.i16[4 + i])

LANEWISE(i16_swap_pairs, (vec a), 16, a.u16[i ^ 1])

// Bytes `offset` to `offset` + 15 of a || b, for a constant offset below 16.
LANEWISE(vec_window, (vec a, vec b, unsigned offset), 8,
         (offset + i < 16 ? a : b).u8[(offset + i) % 16])

// Reads every entry, because the vector instructions take the same time for any index.
static inline unsigned lookup_byte(vec table, unsigned index) {
  unsigned byte = 0;
  for (unsigned i = 0; i < 16; i++) byte |= table.u8[i] & (unsigned)less_mask(i ^ index, 1);
  return byte;
}
// Lane i is table[indexes[i]], or zero where that index is 16 or more.
LANEWISE(u8_lookup, (vec table, vec indexes), 8, lookup_byte(table, indexes.u8[i]))
