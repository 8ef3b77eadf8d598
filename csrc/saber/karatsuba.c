// At every level, the terms of an operand lie KARATSUBA_N vectors apart.
#include "saber/karatsuba.h"

#include "arith/vectors.h"

typedef void dot_function(vec *out, const vec *a, const vec *b, size_t terms,
                          karatsuba_scratch *scratch);

// From the products of size n of the even parts, of the odd parts and of their sums.
ALWAYS_INLINE void interpolate(vec *out, const vec *even, const vec *odd, const vec *both,
                               size_t n) {
  vec previous = i16_sub(vec_zero(), odd[n - 1]);
  UNROLLED (size_t i = 0; i < n; i++) {
    const vec even_part = even[i], odd_part = odd[i], sum_part = both[i];
    out[2 * i] = i16_add(even_part, previous);
    out[2 * i + 1] = i16_sub(i16_sub(sum_part, even_part), odd_part);
    previous = odd_part;
  }
}

ALWAYS_INLINE void accumulate2(vec sum[2], vec a0, vec a1, vec b0, vec b1) {
  sum[0] = i16_sub(i16_add(sum[0], i16_mul(a0, b0)), i16_mul(a1, b1));
  sum[1] = i16_add(i16_add(sum[1], i16_mul(a0, b1)), i16_mul(a1, b0));
}

typedef enum { EVEN, ODD, BOTH } part;

ALWAYS_INLINE vec part_of(const vec *v, size_t i, part part) {
  return part == BOTH ? i16_add(v[2 * i], v[2 * i + 1]) : v[2 * i + part];
}

// One of the three products of a block. Six sums and eight factors just fit the registers of x64.
ALWAYS_INLINE void dot4(vec out[4], const vec *a, const vec *b, size_t terms, part part) {
  vec sums[3][2];
  UNROLLED (size_t i = 0; i < 3; i++) sums[i][0] = sums[i][1] = vec_zero();
  UNROLLED (size_t term = 0; term < SABER_MAX_L; term++) {
    if (term > 0 && term == terms) break;
    const vec *x = a + KARATSUBA_N * term, *y = b + KARATSUBA_N * term;
    const vec a0 = part_of(x, 0, part), a2 = part_of(x, 2, part);
    const vec b0 = part_of(y, 0, part), b2 = part_of(y, 2, part);
    accumulate2(sums[EVEN], a0, a2, b0, b2);
    const vec a1 = part_of(x, 1, part), a3 = part_of(x, 3, part);
    const vec b1 = part_of(y, 1, part), b3 = part_of(y, 3, part);
    accumulate2(sums[ODD], a1, a3, b1, b3);
    accumulate2(sums[BOTH], i16_add(a0, a1), i16_add(a2, a3), i16_add(b0, b1), i16_add(b2, b3));
  }
  interpolate(out, sums[EVEN], sums[ODD], sums[BOTH], 2);
}

NEVER_INLINE static void dot8(vec *out, const vec *a, const vec *b, size_t terms,
                              karatsuba_scratch *scratch) {
  vec *const even = scratch->products, *const odd = even + 4, both[4];
  dot4(even, a, b, terms, EVEN);
  dot4(odd, a, b, terms, ODD);
  dot4(both, a, b, terms, BOTH);
  interpolate(out, even, odd, both, 4);
}

ALWAYS_INLINE const vec *add_halves(karatsuba_operand *sums, const vec *v, size_t terms, size_t n) {
  for (size_t term = 0; term < terms; term++, v += KARATSUBA_N) {
    UNROLLED (size_t i = 0; i < n; i++) sums[term].coefficients[n + i] = i16_add(v[i], v[n + i]);
  }
  return sums->coefficients + n;
}

#define DEFINE_LEVEL(size, half)                                                         \
  NEVER_INLINE static void dot##size(vec *out, const vec *a, const vec *b, size_t terms, \
                                     karatsuba_scratch *scratch) {                       \
    split(out, a, b, terms, scratch, dot##half, half);                                   \
  }

ALWAYS_INLINE void split(vec *out, const vec *a, const vec *b, size_t terms,
                         karatsuba_scratch *scratch, dot_function *dot_half, size_t n) {
  vec *const even = scratch->products + 3 * n, *const odd = even + n, *const both = odd + n;
  dot_half(even, a, b, terms, scratch);
  dot_half(odd, a + n, b + n, terms, scratch);
  dot_half(both, add_halves(scratch->a_sums, a, terms, n), add_halves(scratch->b_sums, b, terms, n),
           terms, scratch);
  interpolate(out, even, odd, both, n);
}

DEFINE_LEVEL(16, 8)
DEFINE_LEVEL(32, 16)

void pqs_karatsuba_dot(vec out[KARATSUBA_N], const karatsuba_operand *a, const karatsuba_operand *b,
                       size_t terms, karatsuba_scratch *scratch) {
  split(out, (const vec *)a, (const vec *)b, terms, scratch, dot32, 32);
}
