#include "ntru/sample.h"
#include "arith/indexes.h"

// Each of n - 1 bytes, modulo 3. The last vector overlaps the one before, to read no further.
static void sample_ternary(size_t n, ntru_poly *out, const uint8_t *random) {
  const modulus3 modulus = keep_modulus3();
  const vec zero = vec_keep(vec_zero());
  const size_t last = n - 1 - 16;
  for (size_t next = 0; next < n - 1; next += 16) {
    const size_t i = next < last ? next : last;
    const vec bytes = vec_load(random + i);
    vec_store(out->coefficients + i, mod3(i8_zip_low(bytes, zero), modulus));
    vec_store(out->coefficients + i + 8, mod3(i8_zip_high(bytes, zero), modulus));
  }
  clear_from(out, n - 1);
}

// HRSS wants the sum of a[i] a[i + 1] not to be negative. Negating the even coefficients negates
// it.
static void make_correlation_non_negative(size_t n, ntru_poly *a) {
  int16_t *const coefficients = a->coefficients;
  vec sum = vec_zero();
  for (size_t i = 0; i < n; i += 8) {
    sum = i16_add(sum, i16_mul(vec_load(coefficients + i), vec_load(coefficients + i + 1)));
  }
  const vec flip = u32_shift_right(i16_shift_right(sum_lanes16(sum), 15), 16);
  for (size_t i = 0; i < n; i += 8) {
    vec_store(coefficients + i, i16_sub(vec_xor(vec_load(coefficients + i), flip), flip));
  }
}

// Word i is field i of 30 bits, above a tag of two: 1 for the first weight / 2 words, 2 for as many
// more, and then 0. Of four fields in 15 bytes, number k starts 2k bits before byte 4k, so both
// its parts move left by 2k + 2 bits. Reads the byte before `random`, in order to read none after.
static void tag_fields(int32_t *words, size_t count, size_t weight, const uint8_t *random) {
  static const int32_t SHIFTS[4] = {1 << 2, 1 << 4, 1 << 6, 1 << 8};
  const vec shifts = vec_keep(vec_load(SHIFTS)), low_byte = vec_keep(i32_splat(0xFF));
  const vec tag_bits = vec_keep(i32_splat(3)), step = vec_keep(i32_splat(4));
  const vec ones_end = i32_splat((int32_t)weight / 2), twos_end = i32_splat((int32_t)weight);
  vec indexes = vec_load(INDEXES32);
  for (size_t i = 0; i < count; i += 4, random += 15, indexes = i32_add(indexes, step)) {
    const vec bytes = vec_load(random - 1);
    const vec high = i32_mul(vec_window(bytes, bytes, 1), shifts);
    const vec low = u32_shift_right(i16_mul(vec_and(bytes, low_byte), shifts), 8);
    const vec tagged = i32_greater(twos_end, indexes);
    const vec tags = i32_sub(i32_greater(ones_end, indexes), i32_add(tagged, tagged));
    vec_store(words + i, vec_select(tag_bits, tags, vec_or(high, low)));
  }
}

// Sorting by the random fields shuffles the tags.
static void sample_fixed_type(const ntru_parameters *parameters, ntru_poly *out,
                              const uint8_t *random, ntru_sample_scratch *scratch) {
  const size_t count = parameters->n - 1;
  int32_t *const words = scratch->words;
  tag_fields(words, count, parameters->weight, random);
  pqs_sort32(words, count, scratch->sorting);
  vec_store(words + count, vec_zero());
  const vec one = vec_keep(i16_splat(1));
  for (size_t i = 0; i < count; i += 8) {
    const vec tags = i16_unzip_even(vec_load(words + i), vec_load(words + i + 4));
    vec_store(out->coefficients + i,
              i16_sub(vec_and(tags, one), vec_and(u16_shift_right(tags, 1), one)));
  }
  clear_from(out, count);
}

void pqs_ntru_sample_rm(const ntru_parameters *parameters, ntru_poly *r, ntru_poly *m,
                        const uint8_t *random, ntru_sample_scratch *scratch) {
  const size_t n = parameters->n;
  sample_ternary(n, r, random);
  if (parameters->weight) {
    sample_fixed_type(parameters, m, random + n - 1, scratch);
  } else {
    sample_ternary(n, m, random + n - 1);
  }
}

void pqs_ntru_sample_fg(const ntru_parameters *parameters, ntru_poly *f, ntru_poly *g,
                        const uint8_t *random, ntru_sample_scratch *scratch) {
  pqs_ntru_sample_rm(parameters, f, g, random, scratch);
  if (parameters->weight) return;
  make_correlation_non_negative(parameters->n, f);
  make_correlation_non_negative(parameters->n, g);
}
