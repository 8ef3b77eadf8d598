#include "saber/pke.h"

#include "arith/binomial.h"
#include "saber/encode.h"

// From scratch->poly.
static void set_vector_entry(saber_pke_scratch *scratch, size_t i) {
  pqs_saber_prepare_multiplier(&scratch->vector[i], &scratch->poly, &scratch->multiply);
}

// Entry i of the vector, which also stays in scratch->poly.
static void sample_secret(saber_pke_scratch *scratch, size_t i, unsigned mu) {
  pqs_sample_binomial(scratch->poly.coefficients, scratch->noise + i * mu * SABER_N / 8, SABER_N,
                      mu / 2);
  set_vector_entry(scratch, i);
}

// A row times the vector, into scratch->poly.
static void multiply_row(saber_pke_scratch *scratch, const saber_entry *row, size_t l) {
  pqs_saber_dot(&scratch->poly, row, scratch->vector, l, &scratch->multiply);
}

static void multiply_and_round(uint8_t *out, const saber_entry *rows, size_t l,
                               saber_pke_scratch *scratch) {
  for (size_t i = 0; i < l; i++) {
    multiply_row(scratch, rows + l * i, l);
    pqs_saber_round(out + SABER_POLY_P_BYTES * i, &scratch->poly);
  }
}

void pqs_saber_pke_expand(saber_entry *out, const uint8_t *in, size_t count, unsigned bits,
                          saber_pke_scratch *scratch) {
  for (size_t i = 0; i < count; i++) {
    pqs_saber_decode(&scratch->poly, in, i, bits);
    pqs_saber_prepare_entry(&out[i], &scratch->poly);
  }
}

void pqs_saber_pke_generate(const saber_parameters *parameters, uint8_t *b, uint8_t *s,
                            saber_entry *rows, saber_pke_scratch *scratch) {
  const size_t l = parameters->l;
  for (size_t i = 0; i < l; i++) {
    for (size_t j = 0; j < l; j++) {
      const uint8_t *entry = scratch->matrix + SABER_POLY_Q_BYTES * (l * j + i);
      pqs_saber_pke_expand(&rows[l * i + j], entry, 1, SABER_Q_BITS, scratch);
    }
  }
  for (size_t i = 0; i < l; i++) {
    sample_secret(scratch, i, parameters->mu);
    pqs_saber_encode_secret(s + SABER_POLY_Q_BYTES * i, &scratch->poly);
  }
  multiply_and_round(b, rows, l, scratch);
}

void pqs_saber_pke_encrypt(const saber_parameters *parameters, uint8_t *ciphertext,
                           const uint8_t message[SABER_SEED_BYTES], const saber_entry *rows,
                           saber_pke_scratch *scratch) {
  const size_t l = parameters->l;
  for (size_t i = 0; i < l; i++) sample_secret(scratch, i, parameters->mu);
  multiply_and_round(ciphertext, rows, l, scratch);
  multiply_row(scratch, rows + l * l, l);
  pqs_saber_hide_message(ciphertext + SABER_POLY_P_BYTES * l, message, parameters->t_bits,
                         &scratch->poly, &scratch->addend);
}

// The ciphertext takes the multiplier's form, so that a held key keeps only the small one.
void pqs_saber_pke_decrypt(const saber_parameters *parameters, uint8_t message[SABER_SEED_BYTES],
                           const uint8_t *ciphertext, const saber_entry *s,
                           saber_pke_scratch *scratch) {
  const size_t l = parameters->l;
  for (size_t i = 0; i < l; i++) {
    pqs_saber_decode(&scratch->poly, ciphertext, i, SABER_P_BITS);
    set_vector_entry(scratch, i);
  }
  multiply_row(scratch, s, l);
  pqs_saber_recover_message(message, ciphertext + SABER_POLY_P_BYTES * l, parameters->t_bits,
                            &scratch->poly, &scratch->addend);
}
