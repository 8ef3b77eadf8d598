// LAC's uniform and fixed-weight polynomials, from AES-256-CTR.
#pragma once

#include "lac/parameters.h"

enum { LAC_MAX_REJECTIONS = 512 };

typedef struct {
  uint16_t words[LAC_MAX_WORDS];
  // Zeros follow the entries, as far as compacting them reads.
  uint32_t entries[LAC_MAX_WORDS + LAC_MAX_REJECTIONS / 2 + 8];
  int16_t swaps[LAC_MAX_WEIGHT];
} lac_sample_scratch;

// The seed is public. Bytes of 251 or more are replaced from a chain of hashes of `link_bytes`
// each.
void pqs_lac_sample_uniform(uint8_t *out, size_t n, const uint8_t seed[LAC_SEED_BYTES],
                            size_t link_bytes);

// The first `weight` entries of a Fisher-Yates shuffle of 0 to n - 1, in constant time.
void pqs_lac_sample_positions(const lac_parameters *parameters, int16_t *positions,
                              const uint8_t seed[LAC_SEED_BYTES], lac_sample_scratch *scratch);

// 1 at the first half of the positions and -1 at the second. Repeated positions, or ones out
// of range, give some polynomial of -1, 0 and 1 of at most that weight.
void pqs_lac_place_signs(const lac_parameters *parameters, int8_t *poly, const int16_t *positions);
