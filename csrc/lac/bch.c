// Field elements fill 16-bit lanes, and are multiplied bit by bit, without tables.
#include "lac/bch.h"

#include <string.h>

#include "arith/vectors.h"

enum {
  SYNDROME_VECTORS = 2 * BCH_MAX_ERRORS / 8,
  LOCATOR_TERMS = (BCH_MAX_ERRORS / 8 + 1) * 8,
};

// All ones if that bit of the codeword is set.
static int32_t bit_mask(const uint8_t *codeword, size_t index) {
  return -(int32_t)value_barrier(codeword[index / 8] >> (7 - index % 8) & 1);
}

// The remainder of message * x^parity_bits, by long division.
void pqs_bch_encode(const bch_code *code, uint8_t *codeword) {
  uint64_t remainder[BCH_PARITY_WORDS + 1] = {0};
  for (size_t byte = 0; byte < code->message_bytes; byte++) {
    remainder[0] ^= (uint64_t)codeword[byte] << 56;
    for (size_t bit = 0; bit < 8; bit++) {
      const uint64_t subtract = 0 - (uint64_t)value_barrier((uint32_t)(remainder[0] >> 63));
      UNROLLED (size_t i = 0; i < BCH_PARITY_WORDS; i++) {
        remainder[i] =
            (remainder[i] << 1 | remainder[i + 1] >> 63) ^ (code->generator[i] & subtract);
      }
    }
  }
  for (size_t i = 0; code->message_bytes + i < bch_codeword_bytes(code); i++) {
    codeword[code->message_bytes + i] = (uint8_t)(remainder[i / 8] >> (56 - 8 * (i % 8)));
  }
}

// a * x mod `modulus`, where `largest` is 2^degree - 1.
ALWAYS_INLINE vec times_x(vec a, vec modulus, vec largest) {
  const vec doubled = i16_add(a, a);
  return vec_xor(doubled, vec_and(i16_greater(doubled, largest), modulus));
}

static vec largest_element(const bch_code *code) {
  return i16_splat((int16_t)((1 << code->field_bits) - 1));
}

// A factor times each power of alpha.
typedef struct {
  vec multiples[BCH_MAX_FIELD_BITS];
} factor;

ALWAYS_INLINE factor make_factor(const bch_code *code, vec value) {
  const vec modulus = i16_splat(code->field_polynomial), largest = largest_element(code);
  factor result = {{value}};
  UNROLLED (size_t i = 1; i < BCH_MAX_FIELD_BITS; i++) {
    result.multiples[i] = times_x(result.multiples[i - 1], modulus, largest);
  }
  return result;
}

// The sum of the multiples that the bits of `a` pick. Against a zero that it knew, LLVM would test
// each bit with a constant of its own.
ALWAYS_INLINE vec times(vec a, const factor *b) {
  const vec zero = vec_keep(vec_zero());
  vec product = vec_zero();
  UNROLLED (unsigned i = 0; i < BCH_MAX_FIELD_BITS; i++) {
    const vec is_set = i16_greater(zero, i16_shift_left(a, 15 - i));
    product = vec_xor(product, vec_and(is_set, b->multiples[i]));
  }
  return product;
}

// The codeword at a root is its remainder by that root's minimal polynomial, at the root.
static void find_syndromes(const bch_code *code, int16_t *syndromes, const uint8_t *codeword) {
  const vec largest = largest_element(code);
  vec remainders[SYNDROME_VECTORS], moduli[SYNDROME_VECTORS];
  load_vectors(moduli, SYNDROME_VECTORS, code->minimal_polynomials, 1);
  UNROLLED (size_t v = 0; v < SYNDROME_VECTORS; v++) remainders[v] = vec_zero();
  for (size_t i = 0; i < 8 * code->message_bytes + code->parity_bits; i++) {
    const vec bit = i16_splat((int16_t)(bit_mask(codeword, i) & 1));
    UNROLLED (size_t v = 0; v < SYNDROME_VECTORS; v++) {
      remainders[v] = vec_xor(times_x(remainders[v], moduli[v], largest), bit);
    }
  }
  UNROLLED (size_t v = 0; v < SYNDROME_VECTORS; v++) {
    factor powers;
    load_vectors(powers.multiples, BCH_MAX_FIELD_BITS, code->root_powers[0] + 8 * v,
                 SYNDROME_VECTORS);
    vec_store(syndromes + 8 * v, times(remainders[v], &powers));
  }
}

// The sum in the field of all lanes, in each.
static vec xor_lanes(vec a) {
  a = vec_xor(a, vec_window(a, a, 8));
  a = vec_xor(a, vec_window(a, a, 4));
  return vec_xor(a, i16_swap_pairs(a));
}

// Berlekamp-Massey without inversions. In a binary code every second discrepancy is zero, so there
// is one step for each error. The locator comes out times a constant, which does not move its
// roots.
static void find_locator(const bch_code *code, int16_t locator[LOCATOR_TERMS],
                         const int16_t *syndromes) {
  // Term i of the locator meets syndrome 2 * step - i, so they are laid out backwards.
  int16_t backwards[2 * BCH_MAX_ERRORS + LOCATOR_TERMS] = {0};
  int16_t *const first_syndrome = backwards + 2 * BCH_MAX_ERRORS - 1;
  for (size_t i = 0; i < 2 * code->errors; i++) *(first_syndrome - i) = syndromes[i];

  int16_t correction[LOCATOR_TERMS] = {0, 1};
  memset(locator, 0, LOCATOR_TERMS * sizeof *locator);
  locator[0] = 1;
  vec length = vec_zero(), scale = i16_splat(1);
  for (size_t step = 0; step < code->errors; step++) {
    vec discrepancy = vec_zero();
    for (size_t i = 0; i <= code->errors; i += 8) {
      const factor window = make_factor(code, vec_load(first_syndrome - 2 * step + i));
      discrepancy = vec_xor(discrepancy, times(vec_load(locator + i), &window));
    }
    discrepancy = xor_lanes(discrepancy);

    const vec grows = vec_and_not(i16_greater(i16_splat((int16_t)(step + 1)), length),
                                  i16_equal(discrepancy, vec_zero()));
    const factor by_scale = make_factor(code, scale),
                 by_discrepancy = make_factor(code, discrepancy);
    vec lower = vec_zero();
    for (size_t i = 0; i <= code->errors; i += 8) {
      const vec terms = vec_load(locator + i), fix = vec_load(correction + i);
      const vec next = vec_select(grows, terms, fix);
      vec_store(locator + i, vec_xor(times(terms, &by_scale), times(fix, &by_discrepancy)));
      vec_store(correction + i, vec_window(lower, next, 12));  // times x^2
      lower = next;
    }
    length = vec_select(grows, i16_sub(i16_splat((int16_t)(2 * step + 1)), length), length);
    scale = vec_select(grows, discrepancy, scale);
  }
}

void pqs_bch_correct(const bch_code *code, uint8_t *codeword) {
  int16_t syndromes[2 * BCH_MAX_ERRORS], locator[LOCATOR_TERMS];
  find_syndromes(code, syndromes, codeword);
  find_locator(code, locator, syndromes);
  // Chien's search, by Horner's rule, for one byte of the message at a time.
  for (size_t byte = 0; byte < code->message_bytes; byte++) {
    const factor roots = make_factor(code, vec_load(code->error_roots + 8 * byte));
    vec value = i16_splat(locator[code->errors]);
    for (size_t i = code->errors; i-- > 0;)
      value = vec_xor(times(value, &roots), i16_splat(locator[i]));
    codeword[byte] ^= (uint8_t)i16_sign_bits(i16_equal(value, vec_zero()));
  }
}
