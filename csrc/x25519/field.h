// Integers modulo p = 2^255 - 19, as nine signed limbs: the sum of limbs[i] * 2^(29 i).
//
// WebAssembly has no product wider than 64 bits, so a column of limb products must fit in one. The
// bounds are stated as a weight: an element of weight w has |limbs[i]| <= w * FIELD_UNIT, and 2^6
// times less in its top limb. A product is "reduced": its limbs are in [0, 2^29), but for limb 1,
// which may be FIELD_SLACK outside that, and the top limb, which is in [0, 2^23).
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "backend/compiler.h"

enum {
  FIELD_BYTES = 32,
  FIELD_LIMBS = 9,
  LIMB_BITS = 29,
  TOP_LIMB_BITS = 255 - 8 * LIMB_BITS,
  FIELD_SLACK = 1 << 16,
  FIELD_UNIT = (1 << LIMB_BITS) + 4 * FIELD_SLACK,
};

typedef struct {
  int32_t limbs[FIELD_LIMBS];
} field_element;

static inline unsigned bits_of_limb(size_t i) {
  return i == FIELD_LIMBS - 1 ? TOP_LIMB_BITS : LIMB_BITS;
}

static inline int32_t low_bits(int64_t a, unsigned count) {
  return (int32_t)(a & ((1 << count) - 1));
}

static inline int32_t limb_of_p(size_t i) { return (1 << bits_of_limb(i)) - (i == 0 ? 19 : 1); }

// The sum and the difference of reduced elements have weight 1: the sum comes less p, which centres
// its limbs on zero. Otherwise the difference has the two weights together, and the sum 1 more. The
// outputs may be the inputs.
void pqs_field_add_sub(field_element *sum, field_element *difference, const field_element *a,
                       const field_element *b);
void pqs_field_sub(field_element *difference, const field_element *a, const field_element *b);

// b where the mask is all ones, and a where it is zero.
void pqs_field_select(field_element *out, const field_element *a, const field_element *b,
                      uint32_t mask);

// The results of these are reduced, and may overwrite an input. The weights of the two factors may
// multiply to at most 3.
void pqs_field_mul(field_element *out, const field_element *a, const field_element *b);
void pqs_field_square(field_element *out, const field_element *a);
// a * factor + b, for weights of at most 3 and a factor below 2^20.
void pqs_field_scale_add(field_element *out, const field_element *a, int32_t factor,
                         const field_element *b);
// a * a_factor + b * b_factor, for weights of 1 and factors of at most 2^29.
void pqs_field_combine(field_element *out, const field_element *a, int32_t a_factor,
                       const field_element *b, int32_t b_factor);
// The value below p, with no slack in any limb, for a weight of at most 3.
void pqs_field_canonical(field_element *out, const field_element *a);

// a^((p - 5) / 8), from which square roots follow. `a` has weight 1.
void pqs_field_power_p58(field_element *out, const field_element *a);
// Inverts each value, none of which is zero, for the price of one. `products` is room for as many.
void pqs_field_invert_all(field_element *values, field_element *products, size_t count);

// Little-endian. Decoding ignores bit 255 and takes values from p up, as RFC 7748 requires.
// Encoding takes a weight of at most 3, and gives the value below p.
void pqs_field_decode(field_element *out, const uint8_t bytes[FIELD_BYTES]);
void pqs_field_encode(uint8_t bytes[FIELD_BYTES], const field_element *a);

// Only for public values.
bool pqs_field_is_zero(const field_element *a);
