#include "ntru/invert.h"

#include "arith/invert_bitsliced.h"

// Puts Phi in `out`, which the inversions read before they overwrite it.
static void set_phi(const ntru_parameters *parameters, ntru_poly *out) {
  const vec ones = vec_keep(i16_splat(1));
  for (size_t i = 0; i < parameters->n; i += 8) vec_store(out->coefficients + i, ones);
}

void pqs_ntru_invert3(const ntru_parameters *parameters, ntru_poly *out, const ntru_poly *a) {
  set_phi(parameters, out);
  pqs_invert_mod3(out->coefficients, a->coefficients, out->coefficients, parameters->n - 1);
  clear_from(out, parameters->n - 1);
}

// error = ab - 1, and its multiplier.
static void find_error(const ntru_parameters *parameters, const ntru_poly *a, const ntru_poly *b,
                       ntru_inversion_scratch *scratch, vec *work) {
  pqs_ntru_prepare(parameters, scratch->multiplier, a, work);
  pqs_ntru_multiply(parameters, &scratch->error, scratch->multiplier, b, work);
  scratch->error.coefficients[0]--;
  pqs_ntru_prepare(parameters, scratch->multiplier, &scratch->error, work);
}

// If ab = 1 + e, then b (1 - e + e^2 - ...) to k terms is right to k times as many bits as b. Three
// terms and then five reach 15 bits in seven products, where Newton's iteration takes eight.
NEVER_INLINE const ntru_poly *pqs_ntru_invert_mod8(const ntru_parameters *parameters,
                                                   const ntru_poly *a,
                                                   ntru_inversion_scratch *scratch, vec *work) {
  ntru_poly *const b = &scratch->inverse, *const term = &scratch->term;
  vec *const multiplier = scratch->multiplier;

  *term = *a;
  pqs_ntru_reduce_phi(parameters, term);
  set_phi(parameters, b);
  pqs_invert_mod2(b->coefficients, term->coefficients, b->coefficients, parameters->n - 1);
  clear_from(b, parameters->n - 1);

  // b - e (b - eb)
  find_error(parameters, a, b, scratch, work);
  pqs_ntru_multiply(parameters, term, multiplier, b, work);
  pqs_ntru_add(parameters, term, b, -1, term);
  pqs_ntru_multiply(parameters, term, multiplier, term, work);
  pqs_ntru_add(parameters, b, b, -1, term);
  return b;
}

const ntru_poly *pqs_ntru_invert(const ntru_parameters *parameters, const ntru_poly *a,
                                 ntru_inversion_scratch *scratch, vec *work) {
  ntru_poly *const b = &scratch->inverse, *const e = &scratch->error, *const term = &scratch->term;
  vec *const multiplier = scratch->multiplier;
  pqs_ntru_invert_mod8(parameters, a, scratch, work);

  // b - b (e - e^2) (1 + e^2)
  find_error(parameters, a, b, scratch, work);
  pqs_ntru_multiply(parameters, term, multiplier, e, work);
  pqs_ntru_add(parameters, e, e, -1, term);
  term->coefficients[0]++;
  pqs_ntru_prepare(parameters, multiplier, term, work);
  pqs_ntru_multiply(parameters, term, multiplier, e, work);
  pqs_ntru_prepare(parameters, multiplier, term, work);
  pqs_ntru_multiply(parameters, term, multiplier, b, work);
  pqs_ntru_add(parameters, b, b, -1, term);
  return b;
}
