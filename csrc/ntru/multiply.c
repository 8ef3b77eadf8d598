// Multiplying by a is a circulant matrix, whose diagonals are a twice over. The rows and columns
// that pad it to `length` meet only zeros or are cleared, so nothing needs reducing afterwards.
#include "ntru/multiply.h"

void pqs_ntru_prepare(const ntru_parameters *parameters, vec *multiplier, const ntru_poly *a,
                      vec *work) {
  const size_t n = parameters->n, length = parameters->length;
  int16_t *const diagonals = (int16_t *)work;
  for (size_t i = 0; i < NTRU_PADDING; i += 8) vec_store(diagonals + i, vec_zero());
  // Downwards, so that the second copy overwrites the padding of the first.
  for (size_t i = length; i > 0;) {
    i -= 8;
    const vec coefficients = vec_load(a->coefficients + i);
    vec_store(diagonals + length - n + i, coefficients);
    vec_store(diagonals + length + i, coefficients);
  }
  pqs_toeplitz16_prepare(multiplier, diagonals, length / 4);
}

void pqs_ntru_multiply(const ntru_parameters *parameters, ntru_poly *out, const vec *multiplier,
                       const ntru_poly *b, vec *work) {
  pqs_toeplitz16_multiply(out->coefficients, multiplier, b->coefficients, parameters->length / 4,
                          work);
  clear_from(out, parameters->n);
}
