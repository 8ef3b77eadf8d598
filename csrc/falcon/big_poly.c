// Schoolbook is enough: as the coefficients double in length, the degree halves.
#include "falcon/big_poly.h"

static int32_t with_sign(int64_t word) { return (int32_t)((uint32_t)word << 1) >> 1; }

// Writes each word of b factor as a row of 2m entries, from which coefficient i of a product reads
// m in order, from m - 1 - i on. Entry m - 1 - j is coefficient j, where j < 0 wraps with a minus
// sign. The shift is below a word here. Unless it is zero, it adds one to the length.
static void lay_out_factor(int32_t *rows, const big_poly *b, product_factor factor) {
  const size_t m = b->m, shift = factor.shift;
  const int32_t sign = factor.negated ? -1 : 1;
  for (size_t j = 0; j < m; j++) {
    int64_t carry = 0;
    for (size_t w = 0; w <= b->length; w++) {
      if (w < b->length) carry += b->words[b->row * w + b->step * j] * ((int64_t)1 << shift);
      const int32_t word = (int32_t)(w + 1 < b->length + (shift > 0) ? carry & WORD_MASK : carry);
      carry >>= WORD_BITS;
      rows[2 * m * w + m - 1 - j] = sign * word;
      rows[2 * m * w + 2 * m - 1 - j] = -sign * word;
    }
  }
}

// Products of words would overflow a sum. So their high parts are added up too, and say what the
// sum has lost by wrapping.
typedef struct {
  uint64_t wrapped;
  int64_t high;
} long_sum;

ALWAYS_INLINE void add_term(long_sum *sum, int64_t product) {
  sum->wrapped += (uint64_t)product;
  sum->high += product >> WORD_BITS;
}

ALWAYS_INLINE void add_dot_product(long_sum *sum, const int32_t *a, size_t step, const int32_t *b,
                                   size_t m) {
  const int32_t *const end = b + m;
  for (; b + 4 <= end; b += 4) {
    UNROLLED (size_t j = 0; j < 4; j++, a += step) add_term(sum, (int64_t)*a * b[j]);
  }
  for (; b < end; b++, a += step) add_term(sum, (int64_t)*a * *b);
}

NEVER_INLINE void pqs_big_add_product(const big_poly *sum, const big_poly *a, const big_poly *b,
                                      product_factor factor, int32_t *room) {
  size_t first = 0;
  for (; factor.shift >= WORD_BITS; factor.shift -= WORD_BITS) first++;
  lay_out_factor(room, b, factor);
  const size_t m = a->m, b_length = b->length + (factor.shift > 0), step = a->step;
  for (size_t i = 0; i < m; i++) {
    int64_t carry = 0;
    for (size_t w = 0; first + w < sum->length; w++) {
      long_sum column = {0};
      for (size_t k = w < b_length ? 0 : w + 1 - b_length; k <= w && k < a->length; k++) {
        const int32_t *const row = room + 2 * m * (w - k) + m - 1 - i + factor.times_x;
        add_dot_product(&column, a->words + a->row * k, step, row, m);
      }
      int32_t *const word = sum->words + sum->row * (first + w) + sum->step * i;
      carry += *word + (int64_t)(column.wrapped - ((uint64_t)column.high << WORD_BITS));
      *word = first + w + 1 < sum->length ? (int32_t)(carry & WORD_MASK) : with_sign(carry);
      carry = (carry >> WORD_BITS) + column.high;
    }
  }
}

void pqs_big_shorten(big_poly *a, size_t length) {
  if (length >= a->length) return;
  a->length = length;
  int32_t *const top = a->words + a->row * (length - 1);
  for (size_t i = 0; i < a->m; i++) top[a->step * i] = with_sign(top[a->step * i]);
}

// Adds up the words of the magnitude from the lowest, with the sign on each, as the reference does.
static double to_double(const int32_t *words, size_t row, size_t length) {
  const int32_t negative = (int32_t)value_barrier((uint32_t)(words[row * (length - 1)] >> 31));
  uint32_t carry = (uint32_t)negative & 1;
  double sum = 0, weight = 1;
  for (size_t w = 0; w < length; w++) {
    const uint32_t magnitude = ((uint32_t)(words[row * w] ^ negative) & WORD_MASK) + carry;
    carry = magnitude >> WORD_BITS;
    sum += (((int32_t)(magnitude & WORD_MASK) ^ negative) - negative) * weight;
    weight *= 0x1p31;
  }
  return sum;
}

NEVER_INLINE size_t pqs_big_approximate(complex64 *out, const big_poly *a, size_t count) {
  const size_t skipped = a->length > count ? a->length - count : 0, slots = a->m / 2;
  const int32_t *const words = a->words + a->row * skipped;
  for (size_t i = 0; i < slots; i++) {
    out[i] = f64_pair(to_double(words + a->step * i, a->row, a->length - skipped),
                      to_double(words + a->step * (slots + i), a->row, a->length - skipped));
  }
  pqs_falcon_fft(out, slots);
  return WORD_BITS * skipped;
}
