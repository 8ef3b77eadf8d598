// Walking over memory by vectors, and small arrays of them, which stay in registers.
#pragma once

#include "backend/compiler.h"
#include "backend/shuffles.h"

// Visits the first `count` 16-bit coefficients and up to 31 more, eight at a time from `index`.
// Four vectors go together, to spread the cost of the loop.
#define FOR_EACH_VECTOR(index, count)                             \
  for (size_t start = 0, end = (count); start < end; start += 32) \
    UNROLLED (size_t lane = 0, (index) = start; lane < 32; lane += 8, (index) += 8)

// `stride` counts vectors.
ALWAYS_INLINE void load_vectors(vec *v, size_t count, const void *from, size_t stride) {
  UNROLLED (size_t i = 0; i < count; i++) v[i] = vec_load((const uint8_t *)from + 16 * stride * i);
}

ALWAYS_INLINE void store_vectors(void *to, size_t stride, const vec *v, size_t count) {
  UNROLLED (size_t i = 0; i < count; i++) vec_store((uint8_t *)to + 16 * stride * i, v[i]);
}

// A perfect shuffle of the eight 32-bit lanes of two vectors. After one, lanes that were two apart
// face each other; after two, neighbours do; three restore the order.
ALWAYS_INLINE void riffle32(vec pair[2]) {
  const vec low = i32_zip_low(pair[0], pair[1]);
  pair[1] = i32_zip_high(pair[0], pair[1]);
  pair[0] = low;
}

ALWAYS_INLINE void unriffle32(vec pair[2]) {
  const vec even = i32_unzip_even(pair[0], pair[1]);
  pair[1] = i32_unzip_odd(pair[0], pair[1]);
  pair[0] = even;
}

// The total of all lanes, in every lane.
static inline vec sum_lanes16(vec a) {
  a = i16_add(a, vec_window(a, a, 8));
  a = i16_add(a, vec_window(a, a, 4));
  return i16_add(a, vec_window(a, a, 2));
}
