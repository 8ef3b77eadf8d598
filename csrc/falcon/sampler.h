// Gaussians over the integers (section 3.9.3). The sampler is isochronous, as in the paper of Howe,
// Prest, Ricosset and Rossi: its number of tries does not depend on its centre, width or result.
#pragma once

#include "falcon/parameters.h"
#include "hash/shake_stream.h"

enum { FALCON_POOL_BYTES = 512 };

// The reference's generator: eight ChaCha20 blocks at a time, with their words interleaved.
typedef struct {
  uint8_t pool[FALCON_POOL_BYTES];
  uint32_t key[12];
  uint64_t counter;
  size_t used;
  double sigma_min;
} falcon_sampler;

// Takes 56 bytes from `seeds`.
void pqs_falcon_begin_sampler(falcon_sampler *sampler, const falcon_parameters *parameters,
                              shake256_stream *seeds);

// Algorithm 15, SamplerZ, for a sigma' between sigma_min and 1.8205.
double pqs_falcon_sample(falcon_sampler *sampler, double mu, double inverse_sigma);
