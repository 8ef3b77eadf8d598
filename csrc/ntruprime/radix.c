// Eight pairs go at a time. The last pair of a level may differ from the others, so it goes again
// on its own. Whole vectors overrun the string, which therefore passes through a buffer.
#include "ntruprime/radix.h"

#include <string.h>

#include "backend/compiler.h"
#include "backend/dot16.h"
#include "backend/shuffles.h"

enum { BUFFER_BYTES = RADIX_MAX_BYTES + 16 };

// The pairs before the one that holds the last number, or before that number if it is left over.
static size_t regular_pairs(const radix_level *level) { return (level->count - 1U) / 2; }

ALWAYS_INLINE void merge_pairs(uint8_t *out, int16_t *values, size_t pairs, uint16_t radix,
                               unsigned bytes) {
  const vec weights = i32_splat(1 | radix << 16);
  for (size_t i = 0; i < pairs; i += 8) {
    const vec first = dot16_total(dot16(vec_load(values + 2 * i), weights));
    const vec second = dot16_total(dot16(vec_load(values + 2 * i + 8), weights));
    const vec low = i16_unzip_even(first, second);
    vec_store(out + bytes * i, bytes == 2 ? low : i8_unzip_even(low, low));
    vec_store(values + i, i16_unzip_even(u32_shift_right(first, 8 * bytes),
                                         u32_shift_right(second, 8 * bytes)));
  }
}

void pqs_ntruprime_encode_radix(const radix_code *code, uint8_t *out, int16_t *values) {
  uint8_t buffer[BUFFER_BYTES], *end = buffer;
  for (const radix_level *level = code->levels; level < code->levels + code->depth; level++) {
    const size_t pairs = regular_pairs(level);
    uint32_t last = (uint16_t)values[2 * pairs];
    if (level->count % 2 == 0) last += (uint32_t)values[2 * pairs + 1] * level->radix;
    merge_pairs(end, values, pairs, level->radix, level->bytes);
    end += pairs * level->bytes;
    for (unsigned i = 0; i < level->last_bytes; i++, last >>= 8) *end++ = (uint8_t)last;
    values[pairs] = (int16_t)last;
  }
  memcpy(out, buffer, code->bytes);
}

// For dividing high * 256^bytes + low by the radix.
typedef struct {
  unsigned bytes;
  vec radix, upper_radix;
  vec whole, fraction;  // 256^bytes / radix, with a 15-bit fraction
  vec reciprocal;       // 2^16 / radix
} divider;

ALWAYS_INLINE divider make_divider(const radix_level *level, unsigned bytes, uint16_t upper_radix) {
  const unsigned shift = 16 - 8 * bytes;
  const uint32_t ratio = (level->reciprocal + (1U << shift >> 1)) >> shift;
  return (divider){bytes,
                   i16_splat((int16_t)level->radix),
                   i16_splat((int16_t)upper_radix),
                   i16_splat((int16_t)(ratio >> 15)),
                   i16_splat((int16_t)(ratio & 0x7FFF)),
                   i16_splat((int16_t)((level->reciprocal + (1U << 14)) >> 15))};
}

// Adds the radix to a negative remainder, and takes one from its quotient.
ALWAYS_INLINE void borrow(vec *remainder, vec *quotient, vec radix) {
  const vec negative = i16_shift_right(*remainder, 15);
  *remainder = i16_add(*remainder, vec_and(negative, radix));
  *quotient = i16_add(*quotient, negative);
}

// The estimate of the quotient is off by less than 2, so the remainder fits 16 bits. A quotient
// passes the upper radix only for bytes that no encoder makes, and never reaches twice that.
ALWAYS_INLINE void split_pairs(int16_t *values, vec high, const uint8_t *in, const divider *by) {
  const vec shed = vec_load(in);
  const vec low = by->bytes == 2 ? shed : by->bytes ? i8_zip_low(shed, vec_zero()) : vec_zero();
  const vec dividend = by->bytes == 2 ? low : i16_add(i16_shift_left(high, 8 * by->bytes), low);
  vec quotient = i16_add(i16_add(i16_mul(high, by->whole), i16_mul_round(high, by->fraction)),
                         i16_mul_round(u16_shift_right(low, 1), by->reciprocal));
  vec remainder = i16_sub(dividend, i16_mul(quotient, by->radix));
  borrow(&remainder, &quotient, by->radix);
  // One too many, so that borrowing corrects either way.
  const vec is_large = i16_greater(remainder, i16_splat(-1));
  remainder = i16_sub(remainder, vec_and(is_large, by->radix));
  quotient = i16_sub(quotient, is_large);
  borrow(&remainder, &quotient, by->radix);
  quotient =
      i16_sub(quotient, vec_and_not(by->upper_radix, i16_greater(by->upper_radix, quotient)));
  vec_store(values, i16_zip_low(remainder, quotient));
  vec_store(values + 8, i16_zip_high(remainder, quotient));
}

void pqs_ntruprime_decode_radix(const radix_code *code, int16_t *values, const uint8_t *in) {
  uint8_t buffer[BUFFER_BYTES];
  memcpy(buffer, in, code->bytes);
  memset(buffer + code->bytes, 0, 16);
  const uint8_t *start = buffer + code->bytes;
  vec_store(values, vec_zero());
  for (const radix_level *level = code->levels + code->depth; level-- > code->levels;) {
    const size_t pairs = regular_pairs(level);
    start -= level->last_bytes;
    int16_t last[16] = {values[pairs]};
    if (level->count % 2 == 0 || level->count == 1) {
      const divider by = make_divider(level, level->last_bytes, level->last_radix);
      split_pairs(last, i16_splat(last[0]), start, &by);
    }
    start -= pairs * level->bytes;
    // From the top down, since the numbers spread out in place.
    const divider by = make_divider(level, level->bytes, level->radix);
    for (size_t i = (pairs + 7) & ~(size_t)7; i;) {
      i -= 8;
      split_pairs(values + 2 * i, vec_load(values + i), start + level->bytes * i, &by);
    }
    memcpy(values + 2 * pairs, last, 2 * sizeof *last);
  }
}
