#include "ntru/dpke.h"

#include <assert.h>

#include "arith/secret.h"
#include "ntru/encode.h"

static_assert(sizeof(ntru_sample_scratch) <= sizeof(vec) * NTRU_WORK_LENGTH(512),
              "the sampler borrows the multiplier's memory, even in the smallest set");

// out = a b^2, where `multiplier` is free to use.
static void times_square(const ntru_parameters *parameters, ntru_poly *out, const ntru_poly *a,
                         const ntru_poly *b, vec *multiplier, vec *work) {
  pqs_ntru_prepare(parameters, multiplier, b, work);
  pqs_ntru_multiply(parameters, out, multiplier, a, work);
  pqs_ntru_multiply(parameters, out, multiplier, out, work);
}

// One inversion gives both h = g^2 / fg and 1/h = f^2 / fg. Since g(1) = 0, a multiple of Phi in
// the inverse does not change h.
void pqs_ntru_dpke_generate(const ntru_parameters *parameters, uint8_t *public_key,
                            uint8_t *private_key, const uint8_t *random, ntru_scratch *scratch,
                            ntru_inversion_scratch *inversion) {
  const size_t ternary_bytes = NTRU_TERNARY_BYTES(parameters->n);
  ntru_poly *const f = &scratch->f, *const g = &scratch->g, *const a = &scratch->a;
  vec *const multiplier = inversion->multiplier, *const work = scratch->work;

  pqs_ntru_sample_fg(parameters, f, g, random, (ntru_sample_scratch *)work);
  pqs_ntru_encode3(parameters, private_key, f);
  pqs_ntru_invert3(parameters, a, f);
  pqs_ntru_encode3(parameters, private_key + ternary_bytes, a);

  // g becomes 3g, and for HRSS 3 (x - 1) g.
  pqs_ntru_add(parameters, g, g, 2, g);
  if (!parameters->weight) pqs_ntru_times_x_minus_1(parameters, g);
  pqs_ntru_prepare(parameters, multiplier, f, work);
  pqs_ntru_multiply(parameters, a, multiplier, g, work);
  const ntru_poly *const inverse = pqs_ntru_invert(parameters, a, inversion, work);

  times_square(parameters, a, inverse, g, multiplier, work);
  pqs_ntru_encode(parameters, public_key, a);
  times_square(parameters, a, inverse, f, multiplier, work);
  pqs_ntru_reduce_phi(parameters, a);
  pqs_ntru_encode(parameters, private_key + 2 * ternary_bytes, a);
}

// Zero if and only if no coefficient modulo q is beyond the bound.
NEVER_INLINE static uint32_t exceeds(const ntru_parameters *parameters, const ntru_poly *a,
                                     int16_t bound) {
  vec largest = vec_zero();
  FOR_EACH_VECTOR(i, parameters->length) {
    largest = i16_max(largest, i16_abs(centre(vec_load(a->coefficients + i), parameters->log_q)));
  }
  return any_bits(i16_greater(largest, i16_splat(bound)));
}

uint32_t pqs_ntru_dpke_check(const ntru_parameters *parameters, const uint8_t *private_key,
                             ntru_scratch *scratch, ntru_inversion_scratch *inversion) {
  const size_t ternary_bytes = NTRU_TERNARY_BYTES(parameters->n);
  ntru_poly *const f = &scratch->f, *const g = &scratch->g, *const a = &scratch->a;
  vec *const multiplier = inversion->multiplier, *const work = scratch->work;

  // f h is 3g, and for HRSS 3 (x - 1) g. A third of that is within 3, even modulo Phi, so three
  // bits of h are enough to find it. Modulo 8, a third is three times.
  pqs_ntru_decode(parameters, a, private_key + 2 * ternary_bytes);
  const ntru_poly *const h = pqs_ntru_invert_mod8(parameters, a, inversion, work);
  pqs_ntru_decode3(parameters, f, private_key);
  pqs_ntru_prepare(parameters, multiplier, f, work);
  pqs_ntru_multiply(parameters, g, multiplier, h, work);
  pqs_ntru_reduce_phi(parameters, g);
  for (size_t i = 0; i < parameters->length; i += 8) {
    vec_store(g->coefficients + i, centre(i16_mul(vec_load(g->coefficients + i), i16_splat(3)), 3));
  }
  uint32_t faults = exceeds(parameters, g, parameters->weight ? 1 : 3);

  ntru_poly *const error = &inversion->error;
  pqs_ntru_decode3(parameters, error, private_key + ternary_bytes);
  pqs_ntru_multiply(parameters, error, multiplier, error, work);
  error->coefficients[0]--;
  pqs_ntru_reduce3(parameters, error, NTRU_PRODUCT_BITS);
  faults |= exceeds(parameters, error, 0);

  // Every bit of 1/h must then agree: f = 3g / h.
  pqs_ntru_prepare(parameters, multiplier, g, work);
  pqs_ntru_multiply(parameters, error, multiplier, a, work);
  pqs_ntru_add(parameters, error, f, -3, error);
  pqs_ntru_reduce_phi(parameters, error);
  return faults | exceeds(parameters, error, 0);
}

void pqs_ntru_expand_public_key(const ntru_parameters *parameters, vec *expanded,
                                const uint8_t *public_key, ntru_scratch *scratch) {
  pqs_ntru_decode_sum_zero(parameters, &scratch->decoded, public_key);
  pqs_ntru_prepare(parameters, expanded, &scratch->decoded, scratch->work);
}

void pqs_ntru_expand_private_key(const ntru_parameters *parameters, vec *expanded,
                                 const uint8_t *private_key, ntru_scratch *scratch) {
  for (size_t part = 0; part < NTRU_PRIVATE_MULTIPLIERS; part++) {
    const uint8_t *const bytes = private_key + part * NTRU_TERNARY_BYTES(parameters->n);
    if (part < 2) {
      pqs_ntru_decode3(parameters, &scratch->decoded, bytes);
    } else {
      pqs_ntru_decode(parameters, &scratch->decoded, bytes);
    }
    pqs_ntru_prepare(parameters, expanded + part * NTRU_MULTIPLIER_LENGTH(parameters->length),
                     &scratch->decoded, scratch->work);
  }
}

void pqs_ntru_dpke_encrypt(const ntru_parameters *parameters, uint8_t *ciphertext,
                           const vec *public_key, const uint8_t *random, ntru_scratch *scratch) {
  ntru_poly *const r = &scratch->r, *const m = &scratch->m, *const c = &scratch->c;
  pqs_ntru_sample_rm(parameters, r, m, random, (ntru_sample_scratch *)scratch->work);
  pqs_ntru_encode3(parameters, scratch->message, r);
  pqs_ntru_encode3(parameters, scratch->message + NTRU_TERNARY_BYTES(parameters->n), m);

  pqs_ntru_multiply(parameters, c, public_key, r, scratch->work);
  pqs_ntru_lift(parameters, m);
  pqs_ntru_add(parameters, c, c, 1, m);
  pqs_ntru_encode(parameters, ciphertext, c);
}

// Zero if and only if m has weight / 2 ones and as many minus ones.
static uint16_t check_weight(const ntru_parameters *parameters, const ntru_poly *m) {
  vec weights = vec_zero();
  FOR_EACH_VECTOR(i, parameters->length) {
    weights = i16_add(weights, i16_abs(vec_load(m->coefficients + i)));
  }
  const vec wrong = vec_xor(sum_lanes16(weights), i16_splat((int16_t)parameters->weight));
  return (uint16_t)i16_first(vec_or(wrong, pqs_ntru_sum(parameters, m)));
}

// Zero if and only if r is ternary modulo q. Makes it ternary either way.
static uint16_t clamp_to_ternary(const ntru_parameters *parameters, ntru_poly *r) {
  const unsigned log_q = parameters->log_q;
  const vec one = vec_keep(i16_splat(1)), minus_one = vec_keep(i16_splat(-1));
  vec changed = vec_zero();
  FOR_EACH_VECTOR(i, parameters->length) {
    const vec centred = centre(vec_load(r->coefficients + i), log_q);
    const vec clamped = i16_min(i16_max(centred, minus_one), one);
    changed = vec_or(changed, vec_xor(centred, clamped));
    vec_store(r->coefficients + i, clamped);
  }
  return (uint16_t)i16_first(sum_lanes16(i16_equal(changed, vec_zero()))) ^ (uint16_t)-8;
}

// There is no need to encrypt again: c(1) = 0 by its decoding, and then c is the encryption of
// (r, m) exactly when both lie in their sample spaces (ePrint 2018/1174, proposition 1).
uint32_t pqs_ntru_dpke_decrypt(const ntru_parameters *parameters, const uint8_t *ciphertext,
                               const vec *private_key, ntru_scratch *scratch) {
  const size_t stride = NTRU_MULTIPLIER_LENGTH(parameters->length);
  const vec *const f = private_key, *const f_inverse = f + stride,
                   *const h_inverse = f + 2 * stride;
  ntru_poly *const r = &scratch->r, *const m = &scratch->m, *const c = &scratch->c;

  uint32_t faults = pqs_ntru_decode_sum_zero(parameters, c, ciphertext);
  pqs_ntru_multiply(parameters, m, f, c, scratch->work);
  pqs_ntru_reduce3(parameters, m, parameters->log_q);
  pqs_ntru_multiply(parameters, m, f_inverse, m, scratch->work);
  pqs_ntru_reduce3(parameters, m, NTRU_PRODUCT_BITS);
  pqs_ntru_encode3(parameters, scratch->message + NTRU_TERNARY_BYTES(parameters->n), m);
  if (parameters->weight) faults |= check_weight(parameters, m);

  pqs_ntru_lift(parameters, m);
  pqs_ntru_add(parameters, c, c, -1, m);
  pqs_ntru_multiply(parameters, r, h_inverse, c, scratch->work);
  pqs_ntru_reduce_phi(parameters, r);
  faults |= clamp_to_ternary(parameters, r);
  pqs_ntru_encode3(parameters, scratch->message, r);
  return nonzero_mask(faults);
}
