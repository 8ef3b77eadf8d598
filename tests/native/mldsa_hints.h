#pragma once

#include "mldsa/hints.h"

// A hint at every position, in as many encodings as that takes.
static inline void use_hints_everywhere(const mldsa_parameters *parameters, poly16 *high,
                                        const poly32 *low) {
  enum { STEP = 32 };
  uint8_t encoded[UINT8_MAX] = {0};
  encoded[parameters->omega] = STEP;
  for (size_t first = 0; first < MLDSA_N; first += STEP) {
    for (size_t i = 0; i < STEP; i++) encoded[i] = (uint8_t)(first + i);
    pqs_mldsa_use_hints(parameters, high, low, encoded, 0);
  }
}
