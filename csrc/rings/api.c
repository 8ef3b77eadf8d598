#include "levels.h"
#include "rings/rows.h"

// Moves `ring` to this processor's level too.
static const ring_rows *rows_for(const pqs_ring **ring) {
  const ring_rows *rows = &pqs_ring_rows;
  PICK_LEVEL(rows);
  PICK_LEVEL(*ring);
  return rows;
}

pqs_status pqs_ring_multiply_matrix(const pqs_ring *ring, size_t strategy, int32_t *out,
                                    const int32_t *matrix, const int32_t *vector, size_t rows,
                                    size_t columns, void *workspace) {
  const ring_rows *level = rows_for(&ring);
  return level->multiply_matrix(ring, strategy, out, matrix, vector, rows, columns, workspace);
}

pqs_status pqs_ring_multiply(const pqs_ring *ring, size_t strategy, int32_t *out, const int32_t *a,
                             const int32_t *b, void *workspace) {
  return pqs_ring_multiply_matrix(ring, strategy, out, a, b, 1, 1, workspace);
}

static pqs_status run_step(const pqs_ring *ring, transform_step step, int32_t *out,
                           const int32_t *a, const int32_t *b, void *workspace) {
  const ring_rows *level = rows_for(&ring);
  return level->run_step(ring, step, out, a, b, workspace);
}

pqs_status pqs_ring_ntt(const pqs_ring *ring, int32_t *out, const int32_t *in, void *workspace) {
  return run_step(ring, FORWARD_STEP, out, in, NULL, workspace);
}

pqs_status pqs_ring_inverse_ntt(const pqs_ring *ring, int32_t *out, const int32_t *in,
                                void *workspace) {
  return run_step(ring, INVERSE_STEP, out, in, NULL, workspace);
}

pqs_status pqs_ring_multiply_ntt(const pqs_ring *ring, int32_t *out, const int32_t *a,
                                 const int32_t *b, void *workspace) {
  return run_step(ring, PRODUCT_STEP, out, a, b, workspace);
}
