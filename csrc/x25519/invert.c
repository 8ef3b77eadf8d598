// Inversion by division steps: Bernstein and Yang, Fast constant-time gcd computation and modular
// inversion. The steps shrink a pair (f, g) from (p, a) to (+-1, 0), and the same linear maps take
// (d, e) from (0, 1) to a multiple of the inverse in d.
#include "x25519/field.h"

// With delta starting at 1/2, Wuille has shown that 590 steps suffice for 256 bits. A batch has as
// many as a limb has bits.
enum { BATCHES = 21, STEPS = BATCHES * LIMB_BITS };
_Static_assert(STEPS >= 590, "too few steps");

// The new f or g, times 2^29, is of_f * f + of_g * g. The two magnitudes add up to at most 2^29.
typedef struct {
  int32_t of_f, of_g;
} row;

static row unpack_row(uint64_t packed) {
  return (row){(int32_t)packed, (int32_t)((packed + (1U << 31)) >> 32)};
}

static uint64_t negate_if(uint64_t mask, uint64_t a) { return (a ^ mask) - mask; }

// A batch depends only on the lowest limbs. `zeta` is -delta - 1/2, and so is negative just when
// delta is positive. Each row is packed into one word, as of_f + 2^32 of_g.
static uint64_t run_batch(row rows[2], uint64_t zeta, uint64_t f, uint64_t g) {
  uint64_t f_row = 1, g_row = (uint64_t)1 << 32;
  for (size_t step = 0; step < LIMB_BITS; step++) {
    const uint64_t is_positive = word_barrier((uint64_t)((int64_t)zeta >> 63));
    const uint64_t is_odd = word_barrier(0 - (g & 1)), swaps = is_positive & is_odd;
    // An odd g becomes g + f or, if delta is positive, g - f. Then f takes the old g.
    g += negate_if(is_positive, f) & is_odd;
    g_row += negate_if(is_positive, f_row) & is_odd;
    f += g & swaps;
    f_row += g_row & swaps;
    zeta = (zeta ^ swaps) - 1;
    // Halving g's row would leave fractions, so f's is doubled instead.
    g >>= 1;
    f_row <<= 1;
  }
  rows[0] = unpack_row(f_row);
  rows[1] = unpack_row(g_row);
  return zeta;
}

// f and g are plain integers, whose sign is in the top limb. The division by 2^29 is exact.
static void apply_exactly(field_element *out, row by, const field_element *f,
                          const field_element *g) {
  int64_t sum = 0;
  UNROLLED (size_t i = 0; i < FIELD_LIMBS; i++) {
    sum += (int64_t)by.of_f * f->limbs[i] + (int64_t)by.of_g * g->limbs[i];
    if (i > 0) out->limbs[i - 1] = low_bits(sum, LIMB_BITS);
    sum >>= LIMB_BITS;
  }
  out->limbs[FIELD_LIMBS - 1] = (int32_t)sum;
}

// d and e are never halved, so d ends 2^609 times too large. As 2^255 is 19, that is
// 19^3 / 2^156. Starting with g = 19^3 a and e = 2^156 cancels it.
NEVER_INLINE static void invert(field_element *a) {
  enum { START = 3 * 255 - STEPS };
  typedef struct {
    field_element f_and_g[2], d_and_e[2];
  } state;
  state states[2] = {0}, *now = states;
  for (size_t i = 0; i < FIELD_LIMBS; i++) now->f_and_g[0].limbs[i] = limb_of_p(i);
  pqs_field_combine(a, a, 19 * 19 * 19, a, 0);
  pqs_field_canonical(&now->f_and_g[1], a);
  now->d_and_e[1].limbs[START / LIMB_BITS] = 1 << START % LIMB_BITS;

  uint64_t zeta = UINT64_MAX;
  for (size_t batch = 1; batch <= BATCHES; batch++) {
    const field_element *f = now->f_and_g, *g = f + 1, *d = now->d_and_e, *e = d + 1;
    row rows[2];
    zeta = run_batch(rows, zeta, (uint64_t)f->limbs[0], (uint64_t)g->limbs[0]);
    now = &states[batch % 2];
    for (size_t i = 0; i < 2; i++) {
      apply_exactly(&now->f_and_g[i], rows[i], f, g);
      pqs_field_combine(&now->d_and_e[i], d, rows[i].of_f, e, rows[i].of_g);
    }
  }
  const int32_t sign =
      (int32_t)value_barrier((uint32_t)(now->f_and_g->limbs[FIELD_LIMBS - 1] >> 31)) | 1;
  pqs_field_combine(a, now->d_and_e, sign, a, 0);
}

// Montgomery's trick: invert the product of all, and then take the factors off it one by one.
void pqs_field_invert_all(field_element *values, field_element *products, size_t count) {
  products[0] = values[0];
  for (size_t i = 1; i < count; i++) pqs_field_mul(&products[i], &products[i - 1], &values[i]);
  field_element *const inverse = &products[count - 1];
  invert(inverse);
  for (size_t i = count - 1; i > 0; i--) {
    pqs_field_mul(&products[i - 1], &products[i - 1], inverse);
    pqs_field_mul(inverse, inverse, &values[i]);
    values[i] = products[i - 1];
  }
  values[0] = *inverse;
}
