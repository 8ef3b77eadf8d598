#include "falcon/keys.h"

#include "api/verdict.h"
#include "falcon/encode.h"
#include "falcon/ntt.h"

static void transform_into(int16_t *out, const falcon_poly *a, size_t n) {
  memcpy(out, a->coefficients, n * sizeof *out);
  pqs_falcon_ntt(out, n);
}

NEVER_INLINE uint32_t pqs_falcon_public_transform(size_t n, int16_t *h_hat,
                                                  const falcon_basis *basis, int16_t *room) {
  transform_into(room, &basis->f, n);
  transform_into(h_hat, &basis->g, n);
  const uint32_t faults = pqs_falcon_invert_ntt(room, n);
  pqs_falcon_multiply_ntt(h_hat, h_hat, room, n);
  return faults;
}

// By Parseval, a squared norm is the mean over the slots. The two vectors are (g, -f) and
// q (f*, g*) / (f f* + g g*).
NEVER_INLINE uint32_t pqs_falcon_is_too_long(const complex64 *f_hat, const complex64 *g_hat,
                                             size_t slots) {
  double first = 0, second = 0;
  for (size_t i = 0; i < slots; i++) {
    const double g00 = squared_magnitude(f_hat[i]) + squared_magnitude(g_hat[i]);
    first += g00;
    second += FALCON_REAL_Q * FALCON_REAL_Q / g00;
  }
  const double bound = 1.17 * 1.17 * FALCON_REAL_Q * (int32_t)slots;
  return is_below(bound, first) | is_below(bound, second);
}

// The error is a polynomial of integers, so it is zero if its squared norm is below 1.
NEVER_INLINE uint32_t pqs_falcon_transform_basis(complex64 *expanded, const falcon_basis *basis,
                                                 size_t slots) {
  complex64 *const f = expanded + F_HAT * slots, *const g = expanded + G_HAT * slots;
  complex64 *const big_f = expanded + BIG_F_HAT * slots, *const big_g =
                                                             expanded + BIG_G_HAT * slots;
  pqs_falcon_fft_of(f, basis->f.coefficients, slots);
  pqs_falcon_fft_of(g, basis->g.coefficients, slots);
  pqs_falcon_fft_of(big_f, basis->big_f.coefficients, slots);
  pqs_falcon_fft_of(big_g, basis->big_g.coefficients, slots);
  const vec sign = keep_sign();
  double error = 0;
  for (size_t i = 0; i < slots; i++) {
    const complex64 determinant =
        f64_sub(complex_mul(f[i], big_g[i], sign), complex_mul(g[i], big_f[i], sign));
    error += squared_magnitude(f64_sub(determinant, f64_pair(FALCON_REAL_Q, 0)));
  }
  return is_below(1, error);
}

// G = (q + gF) / f, which is hF modulo q. Returns other than zero if f has no inverse or G is too
// large.
static uint32_t complete_basis(size_t n, falcon_key_scratch *scratch) {
  int16_t *const big_g = scratch->basis.big_g.coefficients, *const h_hat = scratch->h.coefficients;
  const uint32_t faults = pqs_falcon_public_transform(n, h_hat, &scratch->basis, big_g);
  transform_into(big_g, &scratch->basis.big_f, n);
  pqs_falcon_multiply_ntt(big_g, big_g, h_hat, n);
  pqs_falcon_inverse_ntt(big_g, n);
  return faults | pqs_falcon_overflows(big_g, n, FALCON_BIG_F_BITS);
}

void pqs_falcon_expand(const falcon_parameters *parameters, complex64 *expanded, const uint8_t *sk,
                       falcon_key_scratch *scratch) {
  pqs_falcon_decode_private_key(parameters, &scratch->basis, sk);
  complete_basis(parameters->n, scratch);
  pqs_falcon_transform_basis(expanded, &scratch->basis, parameters->n / 2);
  pqs_falcon_build_tree(parameters, expanded, scratch->room);
}

pqs_status pqs_falcon_check_private_key(const pqs_signature *scheme, uint8_t *pk, const uint8_t *sk,
                                        expansion expanded, void *memory) {
  const falcon_parameters *parameters = scheme->parameters;
  const size_t n = parameters->n, slots = n / 2;
  falcon_key_scratch *scratch = memory;
  if (reveal_fault(sk[0] ^ (PRIVATE_KEY_HEADER + parameters->log_n))) return PQS_WRONG_HEADER;
  if (reveal_fault(pqs_falcon_decode_private_key(parameters, &scratch->basis, sk)))
    return PQS_UNREDUCED_KEY;

  // A filled cache is only read, so then the transforms go to the scratch memory.
  complex64 *const transforms = expanded.ready ? scratch->room : expanded.memory;
  uint32_t faults = complete_basis(n, scratch);
  faults |= pqs_falcon_transform_basis(transforms, &scratch->basis, slots);
  faults |= pqs_falcon_is_too_long(transforms + F_HAT * slots, transforms + G_HAT * slots, slots);
  if (reveal_fault(faults)) return PQS_INCONSISTENT_KEY;

  if (!expanded.ready) pqs_falcon_build_tree(parameters, transforms, scratch->room);
  pqs_falcon_inverse_ntt(scratch->h.coefficients, n);
  pqs_falcon_encode_public_key(parameters, pk, scratch->h.coefficients);
  return PQS_OK;
}
