#include "ntru/poly.h"

#include "arith/bounds.h"

vec pqs_ntru_sum(const ntru_parameters *parameters, const ntru_poly *a) {
  vec sum = vec_zero();
  for (size_t i = 0; i < parameters->length; i += 16) {
    sum = i16_add(sum, i16_add(vec_load(a->coefficients + i), vec_load(a->coefficients + i + 8)));
  }
  return sum_lanes(sum);
}

void pqs_ntru_add(const ntru_parameters *parameters, ntru_poly *out, const ntru_poly *a,
                  int16_t factor, const ntru_poly *b) {
  const size_t length = parameters->length;
  const vec factors = i16_splat(factor);
  for (size_t i = 0; i < length; i += 8) {
    const vec term = i16_mul(vec_load(b->coefficients + i), factors);
    vec_store(out->coefficients + i, i16_add(vec_load(a->coefficients + i), term));
  }
}

void pqs_ntru_reduce_phi(const ntru_parameters *parameters, ntru_poly *a) {
  const size_t n = parameters->n;
  const vec top = i16_splat(a->coefficients[n - 1]);
  for (size_t i = 0; i < n; i += 8) {
    vec_store(a->coefficients + i, i16_sub(vec_load(a->coefficients + i), top));
  }
  clear_from(a, n);
}

void pqs_ntru_reduce3(const ntru_parameters *parameters, ntru_poly *a, unsigned bits) {
  const size_t n = parameters->n;
  const modulus3 modulus = keep_modulus3();
  for (size_t i = 0; i < n; i += 8) {
    const vec high = i16_shift_left(vec_load(a->coefficients + i), 16 - bits);
    vec_store(a->coefficients + i, mod3(i16_shift_right(high, 16 - bits), modulus));
  }
}

void pqs_ntru_times_x_minus_1(const ntru_parameters *parameters, ntru_poly *a) {
  const size_t n = parameters->n;
  vec previous = vec_zero();
  for (size_t i = 0; i < n; i += 8) {
    const vec current = vec_load(a->coefficients + i);
    vec_store(a->coefficients + i, i16_sub(vec_window(previous, current, 14), current));
    previous = current;
  }
}

// Divides by x - 1 modulo 3 and Phi. With k = -m(1) / n, m + k Phi is a multiple of x - 1 modulo 3,
// and the quotient's coefficients are minus its running sums, which stay within 2n.
static void divide_by_x_minus_1(const ntru_parameters *parameters, ntru_poly *m) {
  const size_t n = parameters->n;
  const modulus3 modulus = keep_modulus3();
  // Modulo 3, n is its own inverse.
  const vec minus_k =
      mod3(i16_mul(pqs_ntru_sum(parameters, m), i16_splat((int16_t)(n % 3))), modulus);
  const vec zero = vec_keep(vec_zero()), last_lane = vec_keep(i16_splat(0x0F0E));
  vec before = zero;
  for (size_t i = 0; i < n; i += 8) {
    vec sums = i16_sub(minus_k, vec_load(m->coefficients + i));
    sums = i16_add(sums, vec_window(zero, sums, 14));
    sums = i16_add(sums, vec_window(zero, sums, 12));
    sums = i16_add(sums, vec_window(zero, sums, 8));
    vec_store(m->coefficients + i, mod3(i16_add(before, sums), modulus));
    before = i16_add(before, u8_lookup(sums, last_lane));
  }
  clear_from(m, n);
}

void pqs_ntru_lift(const ntru_parameters *parameters, ntru_poly *m) {
  ASSERT_BOUND16(m->coefficients, parameters->length, 1);
  if (parameters->weight) return;
  divide_by_x_minus_1(parameters, m);
  pqs_ntru_times_x_minus_1(parameters, m);
}
