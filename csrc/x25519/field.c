#include "x25519/field.h"

#include "backend/lanes.h"

enum { LIMBS = FIELD_LIMBS, TOP = LIMBS - 1, COLUMNS = 2 * LIMBS - 1 };

// Limb 9 would stand for 2^261, which is 2^6 * 19 modulo p.
enum { WRAP = 19 << (LIMB_BITS - TOP_LIMB_BITS) };

// The next three take the limbs below the top one as two vectors.

NEVER_INLINE void pqs_field_add_sub(field_element *sum, field_element *difference,
                                    const field_element *a, const field_element *b) {
  enum { FULL = (1 << LIMB_BITS) - 1 };
  static const int32_t P[TOP] = {FULL - 18, FULL, FULL, FULL, FULL, FULL, FULL, FULL};
  const int32_t *const p = keep_in_memory(P);
  UNROLLED (size_t i = 0; i < TOP; i += 4) {
    const vec x = vec_load(a->limbs + i), y = vec_load(b->limbs + i);
    vec_store(sum->limbs + i, i32_sub(i32_add(x, y), vec_load(p + i)));
    vec_store(difference->limbs + i, i32_sub(x, y));
  }
  const int32_t x = a->limbs[TOP], y = b->limbs[TOP];
  sum->limbs[TOP] = x + y - limb_of_p(TOP);
  difference->limbs[TOP] = x - y;
}

NEVER_INLINE void pqs_field_sub(field_element *difference, const field_element *a,
                                const field_element *b) {
  UNROLLED (size_t i = 0; i < TOP; i += 4) {
    vec_store(difference->limbs + i, i32_sub(vec_load(a->limbs + i), vec_load(b->limbs + i)));
  }
  difference->limbs[TOP] = a->limbs[TOP] - b->limbs[TOP];
}

NEVER_INLINE void pqs_field_select(field_element *out, const field_element *a,
                                   const field_element *b, uint32_t mask) {
  const int32_t hidden = (int32_t)value_barrier(mask);
  UNROLLED (size_t i = 0; i < TOP; i += 4) {
    vec_store(out->limbs + i,
              vec_select(i32_splat(hidden), vec_load(b->limbs + i), vec_load(a->limbs + i)));
  }
  out->limbs[TOP] = a->limbs[TOP] ^ ((a->limbs[TOP] ^ b->limbs[TOP]) & hidden);
}

// For columns below 2^62.6, what passes the top limb is below 2^40. It stands for a multiple of
// 2^255, so 19 times as much comes back in at the bottom, and limb 1 gets less than 2^16 of that.
ALWAYS_INLINE void carry(field_element *out, const int64_t columns[LIMBS]) {
  int32_t limbs[LIMBS];
  int64_t sum = 0;
  UNROLLED (size_t i = 0; i < LIMBS; i++) {
    const unsigned bits = bits_of_limb(i);
    sum += columns[i];
    limbs[i] = low_bits(sum, bits);
    sum >>= bits;
  }
  sum = 19 * sum + limbs[0];
  limbs[0] = low_bits(sum, LIMB_BITS);
  limbs[1] += (int32_t)(sum >> LIMB_BITS);
  UNROLLED (size_t i = 0; i < LIMBS; i++) out->limbs[i] = limbs[i];
}

// A column has at most 8 products of two full limbs, so with weights that multiply to 3 it is below
// 24.1 * 2^58 < 2^62.6. A high column hands all but its low 29 bits to the next before it wraps,
// and so adds less than 2^44. That carry goes no further, so no column waits for another.
ALWAYS_INLINE void reduce(field_element *out, int64_t columns[COLUMNS]) {
  int64_t above = 0;
  UNROLLED (size_t i = LIMBS; i < COLUMNS; i++) {
    columns[i - LIMBS] += WRAP * (above + low_bits(columns[i], LIMB_BITS));
    above = columns[i] >> LIMB_BITS;
  }
  columns[TOP] += WRAP * above;
  carry(out, columns);
}

NEVER_INLINE void pqs_field_mul(field_element *out, const field_element *a,
                                const field_element *b) {
  int64_t columns[COLUMNS] = {0};
  UNROLLED (size_t i = 0; i < LIMBS; i++) {
    UNROLLED (size_t j = 0; j < LIMBS; j++) columns[i + j] += (int64_t)a->limbs[i] * b->limbs[j];
  }
  reduce(out, columns);
}

NEVER_INLINE void pqs_field_square(field_element *out, const field_element *a) {
  int64_t columns[COLUMNS] = {0};
  UNROLLED (size_t i = 0; i < LIMBS; i++) {
    const int64_t limb = a->limbs[i];
    columns[2 * i] += limb * limb;
    UNROLLED (size_t j = i + 1; j < LIMBS; j++) columns[i + j] += 2 * limb * a->limbs[j];
  }
  reduce(out, columns);
}

NEVER_INLINE void pqs_field_scale_add(field_element *out, const field_element *a, int32_t factor,
                                      const field_element *b) {
  int64_t columns[LIMBS];
  UNROLLED (size_t i = 0; i < LIMBS; i++) columns[i] = (int64_t)a->limbs[i] * factor + b->limbs[i];
  carry(out, columns);
}

NEVER_INLINE void pqs_field_combine(field_element *out, const field_element *a, int32_t a_factor,
                                    const field_element *b, int32_t b_factor) {
  int64_t columns[LIMBS];
  UNROLLED (size_t i = 0; i < LIMBS; i++) {
    columns[i] = (int64_t)a->limbs[i] * a_factor + (int64_t)b->limbs[i] * b_factor;
  }
  carry(out, columns);
}

// a^(2^count) * b
NEVER_INLINE static void square_then_mul(field_element *out, const field_element *a, size_t count,
                                         const field_element *b) {
  field_element power = *a;
  while (count--) pqs_field_square(&power, &power);
  pqs_field_mul(out, &power, b);
}

// The exponent is 2^252 - 3: in binary, 250 ones and then 01. Runs of ones grow by doubling their
// length and adding one, along the bits of 250.
void pqs_field_power_p58(field_element *out, const field_element *a) {
  field_element run = *a;
  for (unsigned shift = 7; shift-- > 0;) {
    square_then_mul(&run, &run, 250 >> (shift + 1), &run);
    if (250 >> shift & 1) square_then_mul(&run, &run, 1, a);
  }
  square_then_mul(out, &run, 2, a);
}

void pqs_field_decode(field_element *out, const uint8_t bytes[FIELD_BYTES]) {
  uint64_t window = 0;
  unsigned filled = 0;
  for (size_t i = 0; i < LIMBS; i++) {
    const unsigned bits = bits_of_limb(i);
    for (; filled < bits; filled += 8) window |= (uint64_t)*bytes++ << filled;
    out->limbs[i] = low_bits((int64_t)window, bits);
    window >>= bits;
    filled -= bits;
  }
}

// Adds a small number, and leaves the sum modulo 2^255 in plain limbs. Returns the quotient.
NEVER_INLINE static int32_t add_and_normalize(field_element *a, int32_t addend) {
  for (size_t i = 0; i < LIMBS; i++) {
    addend += a->limbs[i];
    a->limbs[i] = low_bits(addend, bits_of_limb(i));
    addend >>= (int)bits_of_limb(i);
  }
  return addend;
}

// Once it is reduced, the value is within 2^46 of [0, 2^255), so folding its overflow back in gives
// some v in that range. Then v + 19 overflows just when v >= p, and is v - p if it does.
NEVER_INLINE void pqs_field_canonical(field_element *out, const field_element *a) {
  pqs_field_scale_add(out, a, 0, a);
  const int32_t overflow = add_and_normalize(out, 0);
  const int32_t is_at_least_p = add_and_normalize(out, 19 * overflow + 19);
  add_and_normalize(out, 19 * is_at_least_p - 19);
}

void pqs_field_encode(uint8_t bytes[FIELD_BYTES], const field_element *a) {
  field_element v;
  pqs_field_canonical(&v, a);
  uint64_t window = 0;
  unsigned filled = 0;
  for (size_t i = 0; i < LIMBS; i++) {
    window |= (uint64_t)v.limbs[i] << filled;
    for (filled += LIMB_BITS; filled >= 8; filled -= 8, window >>= 8) *bytes++ = (uint8_t)window;
  }
}

bool pqs_field_is_zero(const field_element *a) {
  uint8_t bytes[FIELD_BYTES], any = 0;
  pqs_field_encode(bytes, a);
  for (size_t i = 0; i < FIELD_BYTES; i++) any |= bytes[i];
  return any == 0;
}
