#include "arith/binomial.h"

#include "arith/pack16.h"
#include "arith/vectors.h"

// Each value is a nibble, so one table lookup gives sixteen of them.
static void sample_nibbles(int16_t *values, const uint8_t *random, size_t count) {
#define VALUE(n) (((n) & 1) + ((n) >> 1 & 1) - ((n) >> 2 & 1) - ((n) >> 3))
#define FOUR_VALUES(n) VALUE(n), VALUE((n) + 1), VALUE((n) + 2), VALUE((n) + 3)
  static const int8_t VALUES[16] = {FOUR_VALUES(0), FOUR_VALUES(4), FOUR_VALUES(8),
                                    FOUR_VALUES(12)};
  const vec table = vec_keep(vec_load(VALUES)), nibble = vec_keep(i8_splat(15));
  for (size_t i = 0; i < count; i += 32) {
    const vec bytes = vec_load(random + i / 2);
    const vec even = u8_lookup(table, vec_and(bytes, nibble));
    const vec odd = u8_lookup(table, vec_and(u16_shift_right(bytes, 4), nibble));
    const vec first = i8_zip_low(even, odd), second = i8_zip_high(even, odd);
    vec_store(values + i, i8_widen_low(first));
    vec_store(values + i + 8, i8_widen_high(first));
    vec_store(values + i + 16, i8_widen_low(second));
    vec_store(values + i + 24, i8_widen_high(second));
  }
}

// With its high nibble inverted, a byte's weight is its value plus 4.
static void sample_bytes(int16_t *values, const uint8_t *random, size_t count) {
  const vec high_nibble = vec_keep(i8_splat(-16)), offset = vec_keep(i8_splat(4));
  for (size_t i = 0; i < count; i += 16) {
    const vec sixteen = i8_sub(u8_popcount(vec_xor(vec_load(random + i), high_nibble)), offset);
    vec_store(values + i, i8_widen_low(sixteen));
    vec_store(values + i + 8, i8_widen_high(sixteen));
  }
}

// With its second half inverted, a field's weight is its value plus eta. Multiplying by 0x0101 adds
// the weights of both bytes in the high one.
static void sample_fields(int16_t *values, const uint8_t *random, size_t count, unsigned eta) {
  const vec second_half = i16_splat((int16_t)(((1 << eta) - 1) << eta));
  const vec offset = i16_splat((int16_t)eta), both_bytes = vec_keep(i16_splat(0x0101));
  pqs_unpack16(values, random, count, 2 * eta);
  for (size_t i = 0; i < count; i += 32) {
    vec v[4];
    load_vectors(v, 4, values + i, 1);
    UNROLLED (size_t j = 0; j < 4; j++) {
      const vec weights = u8_popcount(vec_xor(v[j], second_half));
      v[j] = i16_sub(u16_shift_right(i16_mul(weights, both_bytes), 8), offset);
    }
    store_vectors(values + i, 1, v, 4);
  }
}

NEVER_INLINE void pqs_sample_binomial(int16_t *values, const uint8_t *random, size_t count,
                                      unsigned eta) {
  if (eta == 2) {
    sample_nibbles(values, random, count);
  } else if (eta == 4) {
    sample_bytes(values, random, count);
  } else {
    sample_fields(values, random, count, eta);
  }
}
