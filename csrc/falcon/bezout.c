// The division steps of Bernstein and Yang, "Fast constant-time gcd computation and modular
// inversion", a word at a time. They turn (a, b) = (f, g) into (+-gcd, 0). Meanwhile a = (ua f + va
// g) / q, and likewise b.
#include "falcon/bezout.h"

// What WORD_BITS steps do to (a, b), times 2^WORD_BITS. In each row the magnitudes add up to at
// most that.
typedef struct {
  int64_t aa, ab, ba, bb;
} transition;

// The low words alone decide the steps.
static transition divide_word(int64_t *delta, uint64_t a, uint64_t b) {
  transition t = {1, 0, 0, 1};
  for (size_t step = 0; step < WORD_BITS; step++) {
    // An odd b gains a, or loses it if delta is positive. In that case the old b becomes a.
    const int64_t is_odd = (int64_t)word_barrier(0 - (b & 1)),
                  is_positive = (int64_t)word_barrier(0 - (word_barrier((uint64_t)-*delta) >> 63));
    const int64_t swaps = is_odd & is_positive;
    b += ((a ^ (uint64_t)is_positive) - (uint64_t)is_positive) & (uint64_t)is_odd;
    t.ba += ((t.aa ^ is_positive) - is_positive) & is_odd;
    t.bb += ((t.ab ^ is_positive) - is_positive) & is_odd;
    a += b & (uint64_t)swaps;
    t.aa = 2 * (t.aa + (t.ba & swaps));
    t.ab = 2 * (t.ab + (t.bb & swaps));
    *delta = 1 + ((*delta ^ swaps) - swaps);
    b >>= 1;
  }
  return t;
}

// (a, b) = (t (a, b) + (ka, kb) addend) / 2^WORD_BITS, which must be exact. With |k| <= 2^30, every
// sum stays below 2^63.
NEVER_INLINE static void apply(int32_t *a, int32_t *b, const transition *t, int64_t ka, int64_t kb,
                               const int32_t *addend, size_t length) {
  const int64_t aa = t->aa, ab = t->ab, ba = t->ba, bb = t->bb;
  int64_t carry_a = 0, carry_b = 0;
  for (size_t w = 0; w < length; w++) {
    carry_a += aa * a[w] + ab * b[w] + ka * addend[w];
    carry_b += ba * a[w] + bb * b[w] + kb * addend[w];
    if (w > 0) {
      a[w - 1] = (int32_t)(carry_a & WORD_MASK);
      b[w - 1] = (int32_t)(carry_b & WORD_MASK);
    }
    carry_a >>= WORD_BITS;
    carry_b >>= WORD_BITS;
  }
  a[length - 1] = (int32_t)carry_a;
  b[length - 1] = (int32_t)carry_b;
}

// The k in [-2^30, 2^30) for which 2^WORD_BITS divides low + k g.
static int64_t multiple_that_clears(int64_t low, uint32_t g_inverse) {
  return (int32_t)((0 - (uint32_t)low * g_inverse) << 1) >> 1;
}

// Negates if the mask is all ones.
static void negate_if(int32_t *a, size_t length, int32_t mask) {
  int64_t carry = 0;
  for (size_t w = 0; w < length; w++, carry >>= WORD_BITS) {
    carry += ((int64_t)a[w] ^ mask) - mask;
    a[w] = (int32_t)(w + 1 < length ? carry & WORD_MASK : carry);
  }
}

uint32_t pqs_falcon_bezout(int32_t *big_f, int32_t *big_g, const int32_t *f, const int32_t *g,
                           size_t length, int32_t *room) {
  int32_t *const a = room, *const b = a + length, *const ub = b + length, *const vb = ub + length;
  int32_t *const ua = big_g, *const va = big_f;
  for (size_t w = 0; w < length; w++) {
    a[w] = f[w];
    b[w] = g[w];
    ua[w] = vb[w] = w == 0 ? FALCON_Q : 0;
    va[w] = ub[w] = 0;
  }
  // Newton's iteration, from three right bits.
  uint32_t g_inverse = (uint32_t)g[0];
  for (size_t i = 0; i < 4; i++) g_inverse *= 2 - (uint32_t)g[0] * g_inverse;

  // By their Theorem 11.2, d bits need fewer than 49 d / 17 + 4 steps. Adding k (g, -f) to (u, v)
  // changes nothing in u f + v g, but makes both divisible. It adds at most half of g and f to
  // them.
  int64_t delta = 1;
  for (size_t words = 0; 17 * words < 49 * length + 17; words++) {
    const transition t = divide_word(&delta, (uint64_t)a[0], (uint64_t)b[0]);
    const int64_t ka = multiple_that_clears(t.aa * ua[0] + t.ab * ub[0], g_inverse);
    const int64_t kb = multiple_that_clears(t.ba * ua[0] + t.bb * ub[0], g_inverse);
    apply(a, b, &t, 0, 0, f, length);
    apply(ua, ub, &t, ka, kb, g, length);
    apply(va, vb, &t, -ka, -kb, f, length);
  }

  const int32_t negative = (int32_t)value_barrier((uint32_t)(a[length - 1] >> 31));
  negate_if(a, length, negative);
  negate_if(big_g, length, negative);
  negate_if(big_f, length, ~negative);
  uint32_t faults = (uint32_t)a[0] ^ 1;
  for (size_t w = 1; w < length; w++) faults |= (uint32_t)a[w];
  return faults;
}
