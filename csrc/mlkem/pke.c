// No sum here passes NTT16_FORWARD_BOUND + q, which the encoders accept without a reduction.
#include "mlkem/pke.h"

#include "arith/binomial.h"
#include "mlkem/encode.h"

static const ntt16_ring *const RING = &pqs_mlkem_ring;

static void add_to(poly16 *sum, const poly16 *addend) {
  for (size_t i = 0; i < MLKEM_N; i += 8) {
    int16_t *lanes = sum->coefficients + i;
    vec_store(lanes, i16_add(vec_load(lanes), vec_load(addend->coefficients + i)));
  }
}

static void subtract_from(poly16 *difference, const poly16 *subtrahend) {
  for (size_t i = 0; i < MLKEM_N; i += 8) {
    int16_t *lanes = difference->coefficients + i;
    vec_store(lanes, i16_sub(vec_load(lanes), vec_load(subtrahend->coefficients + i)));
  }
}

static void add_product_to(ntt16_element *sum, const ntt16_element *product) {
  const vec q = vec_keep(i16_splat(MLKEM_Q));
  const vec factor = vec_keep(vec_load(pqs_mlkem_unscale.value));
  const vec quotient = vec_keep(vec_load(pqs_mlkem_unscale.quotient));
  for (size_t i = 0; i < MLKEM_N; i += 8) {
    const vec unscaled = mod16_mul(vec_load(product->coefficients + i), factor, quotient, q);
    vec_store(sum->coefficients + i, i16_add(vec_load(sum->coefficients + i), unscaled));
  }
}

// Into scratch->addend.
static void sample_noise(mlkem_pke_scratch *scratch, size_t nonce, unsigned eta) {
  pqs_sample_binomial(scratch->addend.coefficients, scratch->noise[nonce].bytes, MLKEM_N, eta);
}

// From scratch->addend into entry i of the vector. Its plain transform stays in scratch->element.
static void set_vector_entry(mlkem_pke_scratch *scratch, size_t i) {
  pqs_ntt16_forward(RING, &scratch->element, &scratch->addend);
  pqs_ntt16_prepare(RING, &scratch->vector[i], &scratch->element);
}

// A row times the vector, into scratch->sum.
static void multiply_row(mlkem_pke_scratch *scratch, const ntt16_element *row, size_t k) {
  pqs_ntt16_dot(RING, &scratch->product, row, scratch->vector, k);
  pqs_ntt16_inverse(RING, &scratch->sum, &scratch->product);
}

void pqs_mlkem_pke_generate_s(const mlkem_parameters *parameters, uint8_t *s,
                              mlkem_pke_scratch *scratch) {
  for (size_t i = 0; i < parameters->k; i++) {
    sample_noise(scratch, i, parameters->eta1);
    set_vector_entry(scratch, i);
    pqs_mlkem_encode(s + MLKEM_POLY_BYTES * i, &scratch->element);
  }
}

void pqs_mlkem_pke_generate_t(const mlkem_parameters *parameters, uint8_t *t, size_t i,
                              const ntt16_element *matrix, mlkem_pke_scratch *scratch) {
  const size_t k = parameters->k;
  sample_noise(scratch, k + i, parameters->eta1);
  pqs_ntt16_forward(RING, &scratch->element, &scratch->addend);
  pqs_ntt16_dot(RING, &scratch->product, matrix + k * i, scratch->vector, k);
  add_product_to(&scratch->element, &scratch->product);
  pqs_mlkem_encode(t + MLKEM_POLY_BYTES * i, &scratch->element);
}

void pqs_mlkem_pke_encrypt(const mlkem_parameters *parameters, uint8_t *ciphertext,
                           const uint8_t message[MLKEM_SEED_BYTES], const ntt16_element *rows,
                           mlkem_pke_scratch *scratch) {
  const size_t k = parameters->k, u_bytes = (size_t)MLKEM_N / 8 * parameters->du;
  for (size_t i = 0; i < k; i++) {
    sample_noise(scratch, i, parameters->eta1);
    set_vector_entry(scratch, i);
  }
  // The first k rows give u, and the last gives v.
  for (size_t i = 0; i <= k; i++) {
    multiply_row(scratch, rows + k * i, k);
    sample_noise(scratch, k + i, MLKEM_ETA2);
    add_to(&scratch->sum, &scratch->addend);
    if (i < k) pqs_mlkem_compress(ciphertext + u_bytes * i, &scratch->sum, parameters->du);
  }
  pqs_mlkem_decompress(&scratch->addend, message, 1);
  add_to(&scratch->sum, &scratch->addend);
  pqs_mlkem_compress(ciphertext + u_bytes * k, &scratch->sum, parameters->dv);
}

void pqs_mlkem_pke_decrypt(const mlkem_parameters *parameters, uint8_t message[MLKEM_SEED_BYTES],
                           const uint8_t *ciphertext, const ntt16_element *s,
                           mlkem_pke_scratch *scratch) {
  const size_t k = parameters->k, u_bytes = (size_t)MLKEM_N / 8 * parameters->du;
  for (size_t i = 0; i < k; i++) {
    pqs_mlkem_decompress(&scratch->addend, ciphertext + u_bytes * i, parameters->du);
    set_vector_entry(scratch, i);
  }
  multiply_row(scratch, s, k);
  pqs_mlkem_decompress(&scratch->addend, ciphertext + u_bytes * k, parameters->dv);
  subtract_from(&scratch->addend, &scratch->sum);
  pqs_mlkem_compress(message, &scratch->addend, 1);
}
