#include "ntruprime/sample.h"

#include "arith/indexes.h"
#include "arith/vectors.h"

// Each 32-bit lane holds 0, 1 or 2.
static void store_trits(int16_t *coefficients, const vec trits[2]) {
  vec_store(coefficients, i16_sub(i16_unzip_even(trits[0], trits[1]), i16_splat(1)));
}

void pqs_ntruprime_sample_small(size_t p, ntruprime_poly *small, const sample_scratch *scratch) {
  for (size_t i = 0; i < p; i += 8) {
    vec v[2];
    load_vectors(v, 2, scratch->words + i, 1);
    UNROLLED (size_t k = 0; k < 2; k++) {
      const vec fraction = vec_and(v[k], i32_splat(0x3FFFFFFF));
      v[k] = u32_shift_right(i32_add(fraction, i32_add(fraction, fraction)), 30);
    }
    store_trits(small->coefficients + i, v);
  }
}

// The two low bits of each word become a coefficient plus one, and sorting then shuffles them. The
// first w words lose bit 0; the others lose bit 1 and gain bit 0. The top bit flips for the sort.
void pqs_ntruprime_sample_short(const ntruprime_parameters *parameters, ntruprime_poly *small,
                                sample_scratch *scratch) {
  const size_t p = parameters->ring->p;
  const vec w = i32_splat((int32_t)parameters->w), flips = vec_keep(i32_splat(INT32_MIN + 1));
  const vec three = vec_keep(i32_splat(3)), four = vec_keep(i32_splat(4));
  vec indexes = vec_load(INDEXES32);
  for (size_t i = 0; i < p; i += 16) {
    vec v[4];
    load_vectors(v, 4, scratch->words + i, 1);
    UNROLLED (size_t k = 0; k < 4; k++) {
      const vec is_nonzero = i32_greater(w, indexes);
      const vec cleared = i32_add(three, i32_add(is_nonzero, is_nonzero));
      v[k] = vec_xor(vec_and_not(v[k], cleared), i32_add(flips, is_nonzero));
      indexes = i32_add(indexes, four);
    }
    store_vectors(scratch->words + i, 1, v, 4);
  }
  pqs_sort32(scratch->words, p, scratch->sorting);
  for (size_t i = 0; i < p; i += 8) {
    const vec trits[2] = {vec_and(vec_load(scratch->words + i), three),
                          vec_and(vec_load(scratch->words + i + 4), three)};
    store_trits(small->coefficients + i, trits);
  }
}

// Flipping the top bits makes both halves of a word signed, and takes 2^15 + 2^31 from it.
void pqs_ntruprime_sample_uniform(const ntruprime_ring *ring, ntruprime_poly *poly,
                                  const sample_scratch *scratch) {
  const field_lanes field = load_field(ring->field);
  const factor16 *word = &ring->field->word;
  const vec top_bits = vec_keep(i16_splat(INT16_MIN));
  const vec taken = i16_add(field_reduce(top_bits, field), mul_factor16(top_bits, word, field.q));
  const vec offset = field_reduce(i16_add(taken, u16_shift_right(field.q, 1)), field);
  for (size_t i = 0; i < ring->p; i += 8) {
    vec v[2];
    load_vectors(v, 2, scratch->words + i, 1);
    const vec low = field_reduce(vec_xor(i16_unzip_even(v[0], v[1]), top_bits), field);
    const vec high = mul_factor16(vec_xor(i16_unzip_odd(v[0], v[1]), top_bits), word, field.q);
    vec_store(poly->coefficients + i, field_freeze(i16_sub(i16_add(low, high), offset), field));
  }
}
