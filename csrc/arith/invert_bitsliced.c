// The division steps of Bernstein and Yang, "Fast constant-time gcd computation and modular
// inversion". f and g start as the modulus and the input, reversed. A step replaces g by
// (g + cf) / x, with the c that makes this exact, and may replace f by the old g. v and r follow f
// and g, from 0 and a power of x. Both pairs are only kept up to a sign, which they share.
//
// With n rows, coefficient i is bit i / n of row i % n. Division by x then moves each row up by
// one, and shifts only the row that wraps around. That shift is a rotation, so v and r are kept
// modulo x^(128 n) - 1, which is enough to hold the inverse.
#include "arith/invert_bitsliced.h"

#include <assert.h>
#include <string.h>

#include "arith/secret.h"
#include "backend/compiler.h"
#include "backend/twins.h"

enum { ROW_BITS = 128, MAX_ROWS = INVERT_MAX_DEGREE / ROW_BITS + 1 };

// The sign of a zero may be anything. Modulo 2, no sign is read or written.
typedef struct {
  twin nonzero, negative;
} digits;

// (f, g) and (v, r) are each a pair. They take the same steps, so a twin holds both if it can.
enum { FG, VR };
enum { SIDES = 2 / TWIN_VECTORS };
typedef struct {
  digits kept[SIDES], divided[SIDES];
} row;

typedef struct {
  digits c;
  twin swap;
} decision;

// Where one pair's bits lie. Its signs are a twin further on.
static uint8_t *bits_of(digits sides[SIDES], size_t pair) {
  return (uint8_t *)&sides[pair / TWIN_VECTORS] + sizeof(vec) * (pair % TWIN_VECTORS);
}

// Slices the reverse of `count` coefficients into row `index`.
static void slice(uint8_t *to, const int16_t *coefficients, size_t count, size_t index,
                  size_t rows) {
  for (size_t half = 0; half < 2; half++, to += 8) {
    uint64_t nonzero = 0, negative = 0;
    for (size_t bit = 0; bit < 64 && index < count; bit++, index += rows) {
      const uint64_t coefficient = (uint16_t)coefficients[count - 1 - index];
      nonzero |= (coefficient & 1) << bit;
      negative |= (coefficient >> 15) << bit;
    }
    memcpy(to, &nonzero, 8);
    memcpy(to + sizeof(twin), &negative, 8);
  }
}

static void unslice(int16_t *coefficients, size_t count, size_t index, size_t rows, vec nonzeros,
                    vec signs) {
  uint64_t nonzero[2], negative[2];
  vec_store(nonzero, nonzeros);
  vec_store(negative, vec_and(signs, nonzeros));
  for (size_t bit = 0; index < count; bit++, index += rows) {
    coefficients[count - 1 - index] =
        (int16_t)((nonzero[bit / 64] >> bit % 64 & 1) - 2 * (negative[bit / 64] >> bit % 64 & 1));
  }
}

ALWAYS_INLINE vec spread_first_bit(vec bits) {
  return i32_shift_right(i32_shift_left(i32_splat(i32_first(bits)), 31), 31);
}

ALWAYS_INLINE digits rotate(digits a) {
  return (digits){twin_rotate_bits(a.nonzero), twin_rotate_bits(a.negative)};
}

// From the first rows of f and g. Swaps if delta > 0 and g(0) is not zero, and negates delta then.
ALWAYS_INLINE decision decide(digits f, digits g, vec *minus_delta, vec ones) {
  const vec negative =
      spread_first_bit(vec_xor(vec_xor(twin_first(f.negative), ones), twin_first(g.negative)));
  const vec nonzero = spread_first_bit(twin_first(g.nonzero));
  const vec swap = vec_and(nonzero, i32_shift_right(*minus_delta, 31));
  *minus_delta = i32_add(i32_sub(vec_xor(*minus_delta, swap), swap), ones);
  return (decision){{twin_splat(nonzero), twin_splat(negative)}, twin_splat(swap)};
}

// Updates one row of f, and returns that of g + cf. A swap implies that c is not zero.
ALWAYS_INLINE digits eliminate(digits *f, digits g, decision step, bool ternary) {
  const twin nonzero = twin_and(f->nonzero, step.c.nonzero),
             just_one = twin_xor(g.nonzero, nonzero);
  f->nonzero = twin_xor(f->nonzero, twin_and(just_one, step.swap));
  if (!ternary) return (digits){just_one, just_one};

  const twin negative = twin_xor(f->negative, step.c.negative);
  const twin opposite = twin_xor(g.negative, negative);
  f->negative = twin_xor(negative, twin_and(opposite, step.swap));
  // Where the sum is not zero and lacks the sign of cf: 1 + 1 = -1.
  const twin flipped = twin_and(g.nonzero, twin_xor(opposite, nonzero));
  return (digits){twin_or(just_one, flipped), twin_xor(negative, flipped)};
}

ALWAYS_INLINE void store_digits(digits *to, digits from, bool ternary) {
  to->nonzero = from.nonzero;
  if (ternary) to->negative = from.negative;
}

// Two steps in one pass over memory: the second follows one row behind the first.
ALWAYS_INLINE void apply(row *at, size_t rows, size_t first_side, size_t last_side, decision first,
                         decision second, bool ternary) {
  digits next[2], wrapped[2], last[2];
  UNROLLED (size_t side = first_side; side <= last_side; side++) {
    digits f = at[0].kept[side];
    next[side] = at[1].kept[side];
    wrapped[side] = rotate(eliminate(&f, at[0].divided[side], first, ternary));
    const digits g = eliminate(&next[side], at[1].divided[side], first, ternary);
    last[side] = rotate(eliminate(&f, g, second, ternary));
    store_digits(&at[0].kept[side], f, ternary);
  }
  for (const row *const end = at + rows - 2; at < end; at++) {
    UNROLLED (size_t side = first_side; side <= last_side; side++) {
      digits f = next[side];
      next[side] = at[2].kept[side];
      const digits g = eliminate(&next[side], at[2].divided[side], first, ternary);
      store_digits(&at[0].divided[side], eliminate(&f, g, second, ternary), ternary);
      store_digits(&at[1].kept[side], f, ternary);
    }
  }
  UNROLLED (size_t side = first_side; side <= last_side; side++) {
    store_digits(&at[0].divided[side], eliminate(&next[side], wrapped[side], second, ternary),
                 ternary);
    store_digits(&at[1].kept[side], next[side], ternary);
    store_digits(&at[1].divided[side], last[side], ternary);
  }
}

// After 2 * degree - 1 steps, delta is twice the degree of the greatest common divisor. One step
// more leaves f and v alone, and adds 1 to delta. Returns the former value.
ALWAYS_INLINE uint32_t divide(row *state, size_t rows, size_t degree, bool ternary) {
  const vec ones = vec_keep(i32_splat(-1));
  vec minus_delta = ones;
  for (size_t i = 0; i < degree; i++) {
    digits f = state[0].kept[FG], next = state[1].kept[FG];
    const decision first = decide(f, state[0].divided[FG], &minus_delta, ones);
    eliminate(&f, state[0].divided[FG], first, ternary);
    const digits g = eliminate(&next, state[1].divided[FG], first, ternary);
    const decision second = decide(f, g, &minus_delta, ones);
    // With signs, two sides at once would not fit the registers of x64.
    apply(state, rows, 0, ternary ? 0 : SIDES - 1, first, second, ternary);
    if (ternary && SIDES > 1) apply(state, rows, SIDES - 1, SIDES - 1, first, second, ternary);
  }
  return ~(uint32_t)i32_first(minus_delta);
}

ALWAYS_INLINE uint32_t invert(int16_t *out, const int16_t *in, const int16_t *modulus,
                              size_t degree, bool ternary) {
  assert(degree > 0 && degree <= INVERT_MAX_DEGREE && modulus[degree] == 1);
  const size_t rows = degree < ROW_BITS ? 2 : degree / ROW_BITS + 1;
  row state[MAX_ROWS] = {0};
  for (size_t i = 0; i < rows; i++) {
    slice(bits_of(state[i].kept, FG), modulus, degree + 1, i, rows);
    slice(bits_of(state[i].divided, FG), in, degree, i, rows);
  }
  // r starts as x^(2 degree - 2), so that the reversed inverse ends up at x^0.
  size_t start = 2 * degree - 2, bit = 0;
  for (; start >= rows; start -= rows) bit = (bit + 1) % ROW_BITS;
  bits_of(state[start].divided, VR)[bit / 8] = (uint8_t)(1 << bit % 8);

  const uint32_t delta = divide(state, rows, degree, ternary);

  const vec sign = spread_first_bit(twin_first(state[0].kept[FG].negative));
  for (size_t i = 0; i < rows; i++) {
    const uint8_t *v = bits_of(state[i].kept, VR);
    unslice(out, degree, i, rows, vec_load(v),
            ternary ? vec_xor(vec_load(v + sizeof(twin)), sign) : vec_zero());
  }
  return ~nonzero_mask(delta);
}

NEVER_INLINE uint32_t pqs_invert_mod2(int16_t *out, const int16_t *in, const int16_t *modulus,
                                      size_t degree) {
  return invert(out, in, modulus, degree, false);
}

NEVER_INLINE uint32_t pqs_invert_mod3(int16_t *out, const int16_t *in, const int16_t *modulus,
                                      size_t degree) {
  return invert(out, in, modulus, degree, true);
}
