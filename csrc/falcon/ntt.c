// q is too large to leave sums unreduced in 16 bits, so merging layers would save little. Instead
// every layer has the same shape (Pease's): it pairs the two halves, and interleaves the results.
#include "falcon/ntt.h"

#include <string.h>

#include "arith/modulus16.h"
#include "arith/secret.h"
#include "backend/compiler.h"
#include "backend/shuffles.h"
#include "falcon/tables.h"

typedef struct {
  vec q, reciprocal, fraction;
} field;

// 2^15 / q is 3 when rounded, and 2 + fraction / 2^15 more exactly.
static field load_field(void) {
  return (field){vec_keep(i16_splat(FALCON_Q)), vec_keep(i16_splat(3)),
                 vec_keep(i16_splat((1 << 30) / FALCON_Q - (2 << 15)))};
}

// At most q (1/2 + |a| / (3 * 2^15)), which is below 0.84q.
static inline vec reduce(vec a, field f) { return mod16_reduce(a, f.reciprocal, f.q); }

// For |w| < q, whose Barrett quotient is then right to within 0.6. So the product is at most
// q (1/2 + 0.6 |a| / 2^15), which is below 1.1q.
static inline vec multiply(vec a, vec w, field f) {
  return mod16_mul(a, w, i16_add(i16_add(w, w), i16_mul_round(w, f.fraction)), f.q);
}

static inline vec centre(vec a, field f) {
  const vec canonical = canonical16(a, f.reciprocal, f.q);
  return i16_sub(canonical, vec_and(f.q, i16_greater(canonical, i16_shift_right(f.q, 1))));
}

// The roots for the eight butterflies from i on, in the layer that has `count` different ones.
static inline vec roots_at(size_t count, size_t i) {
  return vec_load(pqs_falcon_ntt_roots +
                  (count < 8 ? 8 * (count / 2) : 16 + count + (i & (count - 1))));
}

NEVER_INLINE void pqs_falcon_ntt(int16_t *a, size_t n) {
  const field f = load_field();
  int16_t buffer[FALCON_MAX_N], *from = a, *to = buffer;
  for (size_t count = 1; count < n; count *= 2) {
    for (size_t i = 0; i < n / 2; i += 8) {
      const vec low = reduce(vec_load(from + i), f);
      const vec product = multiply(vec_load(from + n / 2 + i), roots_at(count, i), f);
      const vec sum = i16_add(low, product), difference = i16_sub(low, product);
      vec_store(to + 2 * i, i16_zip_low(sum, difference));
      vec_store(to + 2 * i + 8, i16_zip_high(sum, difference));
    }
    int16_t *const written = to;
    to = from;
    from = written;
  }
  if (from != a) memcpy(a, from, n * sizeof *a);
}

// With the forward roots, these butterflies invert the transform at the inverses of the roots.
// Those are the same roots in reverse order, so reversing the values saves a second table.
NEVER_INLINE void pqs_falcon_inverse_ntt(int16_t *a, size_t n) {
  static const uint8_t REVERSED[16] = {14, 15, 12, 13, 10, 11, 8, 9, 6, 7, 4, 5, 2, 3, 0, 1};
  const field f = load_field();
  int16_t buffer[FALCON_MAX_N], *from = buffer, *to = a;
  for (size_t i = 0; i < n; i += 8)
    vec_store(from + i, u8_lookup(vec_load(a + n - 8 - i), vec_load(REVERSED)));
  for (size_t count = n / 2; count > 0; count /= 2) {
    for (size_t i = 0; i < n / 2; i += 8) {
      const vec first = vec_load(from + 2 * i), second = vec_load(from + 2 * i + 8);
      const vec even = i16_unzip_even(first, second), odd = i16_unzip_odd(first, second);
      vec_store(to + i, reduce(i16_add(even, odd), f));
      vec_store(to + n / 2 + i, multiply(i16_sub(even, odd), roots_at(count, i), f));
    }
    int16_t *const written = to;
    to = from;
    from = written;
  }
  // n divides q - 1, so 1 / n is -(q - 1) / n.
  const vec scale = i16_splat(n == 512 ? -(FALCON_Q - 1) / 512 : -(FALCON_Q - 1) / 1024);
  for (size_t i = 0; i < n; i += 8)
    vec_store(a + i, centre(multiply(vec_load(from + i), scale, f), f));
}

NEVER_INLINE void pqs_falcon_multiply_ntt(int16_t *out, const int16_t *a, const int16_t *b,
                                          size_t n) {
  const field f = load_field();
  for (size_t i = 0; i < n; i += 8)
    vec_store(out + i, multiply(vec_load(a + i), reduce(vec_load(b + i), f), f));
}

// a^(q - 2), a whole pass for each multiplication, so that none waits for the one before.
NEVER_INLINE uint32_t pqs_falcon_invert_ntt(int16_t *a, size_t n) {
  int16_t base[FALCON_MAX_N];
  memcpy(base, a, n * sizeof *a);
  for (int bit = 12; bit >= 0; bit--) {
    pqs_falcon_multiply_ntt(a, a, a, n);
    if ((FALCON_Q - 2) >> bit & 1) pqs_falcon_multiply_ntt(a, a, base, n);
  }
  const field f = load_field();
  vec zeros = vec_zero();
  for (size_t i = 0; i < n; i += 8)
    zeros = vec_or(zeros, i16_equal(reduce(vec_load(a + i), f), vec_zero()));
  return any_bits(zeros);
}

void pqs_falcon_subtract(int16_t *out, const int16_t *a, const int16_t *b, size_t n) {
  const field f = load_field();
  for (size_t i = 0; i < n; i += 8)
    vec_store(out + i, centre(i16_sub(vec_load(a + i), vec_load(b + i)), f));
}
