// Products are kept in the top bits of their lanes, where wrapping reduces them and rounding is one
// shift.
#include "saber/pke.h"

#include "arith/binomial.h"
#include "arith/pack16.h"
#include "backend/compiler.h"

enum { N = SABER_N, Q_BITS = SABER_Q_BITS, P_BITS = SABER_P_BITS };
// The specification's h1, and its h2 but for the term that depends on T.
enum { H1 = 1 << (Q_BITS - P_BITS - 1), H2 = (1 << (P_BITS - 2)) + H1 };

// Entry i of the secret vector, which also stays in scratch->poly.
static void sample_secret(saber_pke_scratch *scratch, size_t i, unsigned mu) {
  pqs_sample_binomial(scratch->poly.coefficients, scratch->noise + N / 8 * mu * i, N, mu / 2);
  pqs_saber_prepare_secret(&scratch->vector[i], &scratch->poly);
}

static void decode_public(saber_operand *out, const uint8_t *in, size_t index, unsigned bits,
                          saber_poly *poly) {
  pqs_unpack16(poly->coefficients, in + N / 8 * bits * index, N, bits);
  pqs_saber_prepare_public(out, poly);
}

static void decode_matrix(saber_operand *rows, size_t l, bool transposed,
                          saber_pke_scratch *scratch) {
  for (size_t i = 0; i < l; i++) {
    for (size_t j = 0; j < l; j++) {
      decode_public(&rows[transposed ? l * j + i : l * i + j], scratch->matrix, l * i + j, Q_BITS,
                    &scratch->poly);
    }
  }
}

static void decode_vector(saber_operand *row, const uint8_t *in, size_t l, saber_poly *poly) {
  for (size_t i = 0; i < l; i++) decode_public(&row[i], in, i, P_BITS, poly);
}

// Encodes the product of the matrix and the secret vector, rounded from q to p.
static void multiply_and_round(uint8_t *out, const saber_operand *rows, size_t l,
                               saber_pke_scratch *scratch) {
  int16_t *const product = scratch->poly.coefficients;
  for (size_t row = 0; row < l; row++) {
    pqs_saber_dot(&scratch->poly, rows + l * row, scratch->vector, l, &scratch->dot);
    const vec h1 = vec_keep(i16_splat(H1 << (16 - Q_BITS)));
    for (size_t i = 0; i < N; i += 8) {
      vec_store(product + i, u16_shift_right(i16_add(vec_load(product + i), h1), 16 - P_BITS));
    }
    pqs_pack16(out + SABER_POLY_P_BYTES * row, product, N, P_BITS);
  }
}

// Encodes the top `out_bits` of scratch->poly + h - c modulo p, where `in` holds the top `in_bits`
// of c.
static void subtract_and_round(uint8_t *out, unsigned out_bits, const uint8_t *in, unsigned in_bits,
                               int h, saber_pke_scratch *scratch) {
  int16_t *const v = scratch->poly.coefficients, *const c = scratch->addend.coefficients;
  const vec offset = i16_splat((int16_t)(h << (16 - P_BITS)));
  pqs_unpack16(c, in, N, in_bits);
  for (size_t i = 0; i < N; i += 8) {
    const vec sum = i16_add(i16_shift_left(vec_load(v + i), Q_BITS - P_BITS), offset);
    const vec difference = i16_sub(sum, i16_shift_left(vec_load(c + i), 16 - in_bits));
    vec_store(v + i, u16_shift_right(difference, 16 - out_bits));
  }
  pqs_pack16(out, v, N, out_bits);
}

void pqs_saber_pke_generate(const saber_parameters *parameters, uint8_t *b, uint8_t *s,
                            saber_operand *rows, saber_pke_scratch *scratch) {
  const size_t l = parameters->l;
  int16_t *const secret = scratch->poly.coefficients;
  decode_matrix(rows, l, true, scratch);
  for (size_t entry = 0; entry < l; entry++) {
    sample_secret(scratch, entry, parameters->mu);
    const vec field = vec_keep(i16_splat((1 << Q_BITS) - 1));
    for (size_t i = 0; i < N; i += 8) vec_store(secret + i, vec_and(vec_load(secret + i), field));
    pqs_pack16(s + SABER_POLY_Q_BYTES * entry, secret, N, Q_BITS);
  }
  multiply_and_round(b, rows, l, scratch);
}

bool pqs_saber_secret_is_small(const saber_parameters *parameters, const uint8_t *s,
                               saber_poly *scratch) {
  const vec bound = i16_splat((int16_t)(parameters->mu / 2));
  const vec field = vec_keep(i16_splat((1 << Q_BITS) - 1));
  vec largest = vec_zero();
  for (size_t entry = 0; entry < parameters->l; entry++) {
    pqs_unpack16(scratch->coefficients, s + SABER_POLY_Q_BYTES * entry, N, Q_BITS);
    for (size_t i = 0; i < N; i += 8) {
      const vec raised = i16_add(vec_load(scratch->coefficients + i), bound);
      largest = i16_max(largest, vec_and(raised, field));
    }
  }
  return i16_sign_bits(i16_greater(largest, i16_add(bound, bound))) == 0;
}

void pqs_saber_expand_public(saber_operand *rows, const uint8_t *b, size_t l,
                             saber_pke_scratch *scratch) {
  decode_matrix(rows, l, false, scratch);
  decode_vector(rows + l * l, b, l, &scratch->poly);
}

void pqs_saber_expand_secret(saber_operand *row, const uint8_t *s, size_t l,
                             saber_pke_scratch *scratch) {
  for (size_t i = 0; i < l; i++) {
    pqs_unpack16(scratch->poly.coefficients, s + SABER_POLY_Q_BYTES * i, N, Q_BITS);
    pqs_saber_prepare_secret(&row[i], &scratch->poly);
  }
}

void pqs_saber_pke_encrypt(const saber_parameters *parameters, uint8_t *ciphertext,
                           const uint8_t message[SABER_SEED_BYTES], const saber_operand *rows,
                           saber_pke_scratch *scratch) {
  const size_t l = parameters->l;
  for (size_t i = 0; i < l; i++) sample_secret(scratch, i, parameters->mu);
  multiply_and_round(ciphertext, rows, l, scratch);
  pqs_saber_dot(&scratch->poly, rows + l * l, scratch->vector, l, &scratch->dot);
  subtract_and_round(ciphertext + SABER_POLY_P_BYTES * l, parameters->t_bits, message, 1, H1,
                     scratch);
}

void pqs_saber_pke_decrypt(const saber_parameters *parameters, uint8_t message[SABER_SEED_BYTES],
                           const uint8_t *ciphertext, const saber_operand *s,
                           saber_pke_scratch *scratch) {
  const size_t l = parameters->l;
  const int h2 = H2 - (1 << (P_BITS - parameters->t_bits - 1));
  decode_vector(scratch->vector, ciphertext, l, &scratch->poly);
  pqs_saber_dot(&scratch->poly, scratch->vector, s, l, &scratch->dot);
  subtract_and_round(message, 1, ciphertext + SABER_POLY_P_BYTES * l, parameters->t_bits, h2,
                     scratch);
}
