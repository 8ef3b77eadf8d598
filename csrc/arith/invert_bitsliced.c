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

#include "backend/compiler.h"
#include "backend/shuffles.h"

enum { ROW_BITS = 128, MAX_ROWS = INVERT_MAX_DEGREE / ROW_BITS + 1 };

// The sign of a zero may be anything. Modulo 2, no sign is read or written.
typedef struct {
  vec nonzero, negative;
} digits;

// (f, g) and (v, r) are each a pair.
enum { FG, VR };
typedef struct {
  digits kept[2], divided[2];
} row;

typedef struct {
  digits c;
  vec swap;
} decision;

// Slices the reverse of `count` coefficients into row `index`.
static digits slice(const int16_t *coefficients, size_t count, size_t index, size_t rows) {
  uint64_t nonzero[2] = {0}, negative[2] = {0};
  for (size_t half = 0; half < 2; half++) {
    uint64_t low_bits = 0, high_bits = 0;
    for (size_t bit = 0; bit < 64 && index < count; bit++, index += rows) {
      const uint64_t coefficient = (uint16_t)coefficients[count - 1 - index];
      low_bits |= (coefficient & 1) << bit;
      high_bits |= (coefficient >> 15) << bit;
    }
    nonzero[half] = low_bits;
    negative[half] = high_bits;
  }
  return (digits){vec_load(nonzero), vec_load(negative)};
}

static void unslice(int16_t *coefficients, size_t count, size_t index, size_t rows, digits from) {
  uint64_t nonzero[2], negative[2];
  vec_store(nonzero, from.nonzero);
  vec_store(negative, vec_and(from.negative, from.nonzero));
  for (size_t bit = 0; index < count; bit++, index += rows) {
    coefficients[count - 1 - index] =
        (int16_t)((nonzero[bit / 64] >> bit % 64 & 1) - 2 * (negative[bit / 64] >> bit % 64 & 1));
  }
}

ALWAYS_INLINE vec spread_first_bit(const vec *bits) {
  int32_t word = 0;
  memcpy(&word, bits, sizeof word);
  return i32_shift_right(i32_shift_left(i32_splat(word), 31), 31);
}

ALWAYS_INLINE vec rotate_right(vec bits) {
  return vec_or(u64_shift_right(bits, 1), i64_shift_left(vec_window(bits, bits, 8), 63));
}

// Updates one row of f, and returns that of g + cf. A swap implies that c is not zero.
ALWAYS_INLINE digits eliminate(digits *f, digits g, decision step, bool ternary) {
  const vec nonzero = vec_and(f->nonzero, step.c.nonzero), just_one = vec_xor(g.nonzero, nonzero);
  f->nonzero = vec_xor(f->nonzero, vec_and(just_one, step.swap));
  if (!ternary) return (digits){just_one, just_one};

  const vec negative = vec_xor(f->negative, step.c.negative);
  const vec opposite = vec_xor(g.negative, negative);
  f->negative = vec_xor(negative, vec_and(opposite, step.swap));
  // Where the sum is not zero and lacks the sign of cf: 1 + 1 = -1.
  const vec flipped = vec_and(g.nonzero, vec_xor(opposite, nonzero));
  return (digits){vec_or(just_one, flipped), vec_xor(negative, flipped)};
}

ALWAYS_INLINE void store_digits(digits *to, digits from, bool ternary) {
  to->nonzero = from.nonzero;
  if (ternary) to->negative = from.negative;
}

// Returns the final delta, which is twice the degree of the greatest common divisor.
ALWAYS_INLINE uint32_t divide(row *state, size_t rows, size_t steps, bool ternary) {
  const vec ones = vec_keep(i32_splat(-1));
  row *const last = state + rows - 1;
  vec minus_delta = ones;
  while (steps--) {
    const digits *f = &state->kept[FG], *g = &state->divided[FG];
    const vec signs = vec_xor(spread_first_bit(&f->negative), spread_first_bit(&g->negative));
    decision step = {.c = {spread_first_bit(&g->nonzero), vec_xor(signs, ones)}};
    step.swap = vec_and(step.c.nonzero, i32_shift_right(minus_delta, 31));
    minus_delta = i32_add(i32_sub(vec_xor(minus_delta, step.swap), step.swap), ones);

    digits wrapped[2];
    UNROLLED (size_t pair = 0; pair < 2; pair++) {
      const digits sum = eliminate(&state->kept[pair], state->divided[pair], step, ternary);
      wrapped[pair] = (digits){rotate_right(sum.nonzero), rotate_right(sum.negative)};
    }
    for (row *above = state; above < last; above++) {
      UNROLLED (size_t pair = 0; pair < 2; pair++) {
        const digits sum = eliminate(&above[1].kept[pair], above[1].divided[pair], step, ternary);
        store_digits(&above->divided[pair], sum, ternary);
      }
    }
    UNROLLED (size_t pair = 0; pair < 2; pair++) {
      store_digits(&last->divided[pair], wrapped[pair], ternary);
    }
  }
  return 0 - (uint32_t)i32_first(minus_delta);
}

ALWAYS_INLINE uint32_t invert(int16_t *out, const int16_t *in, const int16_t *modulus,
                              size_t degree, bool ternary) {
  assert(degree > 0 && degree <= INVERT_MAX_DEGREE && modulus[degree] == 1);
  const size_t rows = degree / ROW_BITS + 1;
  row state[MAX_ROWS] = {0};
  for (size_t i = 0; i < rows; i++) {
    state[i].kept[FG] = slice(modulus, degree + 1, i, rows);
    state[i].divided[FG] = slice(in, degree, i, rows);
  }
  // r starts as x^(2 degree - 2), so that the reversed inverse ends up at x^0.
  size_t start = 2 * degree - 2, bit = 0;
  for (; start >= rows; start -= rows) bit = (bit + 1) % ROW_BITS;
  ((uint8_t *)&state[start].divided[VR].nonzero)[bit / 8] = (uint8_t)(1 << bit % 8);

  const uint32_t delta = divide(state, rows, 2 * degree - 1, ternary);

  const vec sign = spread_first_bit(&state->kept[FG].negative);
  for (size_t i = 0; i < rows; i++) {
    const digits v = state[i].kept[VR];
    unslice(out, degree, i, rows,
            (digits){v.nonzero, ternary ? vec_xor(v.negative, sign) : vec_zero()});
  }
  return ((0 - value_barrier(delta)) >> 31) - 1;
}

uint32_t pqs_invert_mod2(int16_t *out, const int16_t *in, const int16_t *modulus, size_t degree) {
  return invert(out, in, modulus, degree, false);
}

uint32_t pqs_invert_mod3(int16_t *out, const int16_t *in, const int16_t *modulus, size_t degree) {
  return invert(out, in, modulus, degree, true);
}
