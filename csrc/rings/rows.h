// What the public functions call, once they have picked a level.
#pragma once

#include <pq_simd/rings.h>

typedef enum { FORWARD_STEP, INVERSE_STEP, PRODUCT_STEP, STEPS } transform_step;

typedef struct ring_rows {
  pqs_status (*multiply_matrix)(const pqs_ring *ring, size_t strategy, int32_t *out,
                                const int32_t *matrix, const int32_t *vector, size_t rows,
                                size_t columns, void *workspace);
  // `b` is NULL for the steps that take one operand.
  pqs_status (*run_step)(const pqs_ring *ring, transform_step step, int32_t *out, const int32_t *a,
                         const int32_t *b, void *workspace);
  const struct ring_rows *fallback;
} ring_rows;

extern const ring_rows pqs_ring_rows;
