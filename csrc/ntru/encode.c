#include "ntru/encode.h"

#include <string.h>

#include "arith/bounds.h"
#include "arith/pack16.h"
#include "backend/transpose.h"

// Eight bytes at a time: a transposition gives each of the five digits a vector. The last eight
// overlap those before them, to stay within the string.
static size_t within(size_t start, size_t bytes) { return start + 8 < bytes ? start : bytes - 8; }

void pqs_ntru_encode3(const ntru_parameters *parameters, uint8_t *out, const ntru_poly *a) {
  ASSERT_BOUND16(a->coefficients, parameters->length, 1);
  assert(a->coefficients[parameters->n - 1] == 0);
  const size_t bytes = NTRU_TERNARY_BYTES(parameters->n);
  const vec three = vec_keep(i16_splat(3));
  for (size_t start = 0; start < bytes; start += 8) {
    const size_t i = within(start, bytes);
    vec digits[8], sum = vec_zero();
    UNROLLED (size_t k = 0; k < 8; k++) digits[k] = vec_load(a->coefficients + 5 * (i + k));
    i16_transpose(digits);
    UNROLLED (size_t k = 0; k < 5; k++) {
      // -1 becomes 1 + 1.
      const vec digit = i16_add(i16_abs(digits[4 - k]), u16_shift_right(digits[4 - k], 15));
      sum = i16_add(digit, i16_mul(sum, three));
    }
    vec_store_half(out + i, i8_unzip_even(sum, sum));
  }
}

void pqs_ntru_decode3(const ntru_parameters *parameters, ntru_poly *out, const uint8_t *in) {
  const size_t bytes = NTRU_TERNARY_BYTES(parameters->n);
  const modulus3 modulus = keep_modulus3();
  for (size_t start = 0; start < bytes; start += 8) {
    const size_t i = within(start, bytes);
    vec digits[8], rest = i8_zip_low(vec_load_half(in + i), vec_zero());
    UNROLLED (size_t k = 0; k < 5; k++) {
      // The rounded third is one more than the floor just where the digit is -1.
      digits[k] = mod3(rest, modulus);
      rest = i16_sub(i16_mul_round(rest, modulus.reciprocal), u16_shift_right(digits[k], 15));
    }
    digits[5] = digits[6] = digits[7] = digits[4];
    i16_transpose(digits);
    UNROLLED (size_t k = 0; k < 8; k++) vec_store(out->coefficients + 5 * (i + k), digits[k]);
  }
  clear_from(out, parameters->n - 1);
}

// The last four coefficients are half a group of pack16.h, and go through a buffer.
typedef struct {
  size_t count, bytes, last_bytes;
} whole_groups;

static whole_groups whole_groups_of(const ntru_parameters *parameters) {
  const size_t groups = parameters->n / 8, bytes = groups * parameters->log_q;
  return (whole_groups){8 * groups, bytes,
                        NTRU_POLY_BYTES(parameters->n, parameters->log_q) - bytes};
}

void pqs_ntru_encode(const ntru_parameters *parameters, uint8_t *out, ntru_poly *a) {
  const whole_groups whole = whole_groups_of(parameters);
  const vec mask = i16_splat((int16_t)((1 << parameters->log_q) - 1));
  a->coefficients[parameters->n - 1] = 0;
  FOR_EACH_VECTOR(i, parameters->length) {
    vec_store(a->coefficients + i, vec_and(vec_load(a->coefficients + i), mask));
  }
  uint8_t last[16];
  pqs_pack16(out, a->coefficients, whole.count, parameters->log_q);
  pqs_pack16(last, a->coefficients + whole.count, 8, parameters->log_q);
  memcpy(out + whole.bytes, last, whole.last_bytes);
}

uint32_t pqs_ntru_decode(const ntru_parameters *parameters, ntru_poly *out, const uint8_t *in) {
  const whole_groups whole = whole_groups_of(parameters);
  uint8_t last[16] = {0};
  memcpy(last, in + whole.bytes, whole.last_bytes);
  pqs_unpack16(out->coefficients, in, whole.count, parameters->log_q);
  pqs_unpack16(out->coefficients + whole.count, last, 8, parameters->log_q);
  const uint32_t unused = (uint32_t)out->coefficients[parameters->n - 1];
  clear_from(out, parameters->n - 1);
  return unused;
}

uint32_t pqs_ntru_decode_sum_zero(const ntru_parameters *parameters, ntru_poly *out,
                                  const uint8_t *in) {
  const uint32_t unused = pqs_ntru_decode(parameters, out, in);
  out->coefficients[parameters->n - 1] = (int16_t)-i16_first(pqs_ntru_sum(parameters, out));
  return unused;
}
