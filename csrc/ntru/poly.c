#include "ntru/poly.h"

#include "arith/bounds.h"

vec pqs_ntru_sum(const ntru_parameters *parameters, const ntru_poly *a) {
  vec sum = vec_zero();
  FOR_EACH_VECTOR(i, parameters->length) sum = i16_add(sum, vec_load(a->coefficients + i));
  return sum_lanes16(sum);
}

void pqs_ntru_add(const ntru_parameters *parameters, ntru_poly *out, const ntru_poly *a,
                  int16_t factor, const ntru_poly *b) {
  const vec factors = i16_splat(factor);
  FOR_EACH_VECTOR(i, parameters->length) {
    const vec term = i16_mul(vec_load(b->coefficients + i), factors);
    vec_store(out->coefficients + i, i16_add(vec_load(a->coefficients + i), term));
  }
}

void pqs_ntru_reduce_phi(const ntru_parameters *parameters, ntru_poly *a) {
  const vec top = i16_splat(a->coefficients[parameters->n - 1]);
  FOR_EACH_VECTOR(i, parameters->length) {
    vec_store(a->coefficients + i, i16_sub(vec_load(a->coefficients + i), top));
  }
  clear_from(a, parameters->n);
}

void pqs_ntru_reduce3(const ntru_parameters *parameters, ntru_poly *a, unsigned bits) {
  const modulus3 modulus = keep_modulus3();
  const vec top = centre(i16_splat(a->coefficients[parameters->n - 1]), bits);
  FOR_EACH_VECTOR(i, parameters->length) {
    const vec centred = centre(vec_load(a->coefficients + i), bits);
    vec_store(a->coefficients + i, mod3(i16_sub(centred, top), modulus));
  }
  clear_from(a, parameters->n);
}

void pqs_ntru_times_x_minus_1(const ntru_parameters *parameters, ntru_poly *a) {
  vec previous = vec_zero();
  FOR_EACH_VECTOR(i, parameters->length) {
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
  FOR_EACH_VECTOR(i, parameters->length) {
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
