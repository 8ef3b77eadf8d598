// When the hashes of a signing attempt run. Nothing here changes a result.
//
// The l polynomials of the mask fill Keccak's lanes as often as they can. Those left over
// are made an attempt ahead, beside the commitment hash, which would otherwise run alone too.
#pragma once

#include "mldsa/sample.h"

static inline size_t masks_made_ahead(const mldsa_parameters *parameters) {
  return parameters->l % KECCAK_LANES;
}

// Queues what is still missing of the bytes of the attempt `kappa`'s mask.
static inline void queue_mask(sha3_queue *queue, const mldsa_parameters *parameters,
                              ntt32_element *v, const uint8_t *rho_prime2, size_t kappa) {
  for (size_t r = kappa == 0 ? 0 : masks_made_ahead(parameters); r < parameters->l; r++) {
    enqueue(queue, pqs_mldsa_mask_job(parameters, &v[r], rho_prime2, kappa + r));
  }
}

// Queues the part of the following attempt's mask that is made ahead.
static inline void queue_mask_ahead(sha3_queue *queue, const mldsa_parameters *parameters,
                                    ntt32_element *v, const uint8_t *rho_prime2, size_t kappa) {
  for (size_t r = 0; r < masks_made_ahead(parameters); r++) {
    enqueue(queue, pqs_mldsa_mask_job(parameters, &v[r], rho_prime2, kappa + parameters->l + r));
  }
}
