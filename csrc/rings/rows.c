// Checks and centres the factors, and makes each product canonical and adds it to its row.
#include "rings/rows.h"

#include <string.h>

#include "api/memory.h"
#include "api/verdict.h"
#include "arith/vectors.h"
#include "rings/transforms.h"
#include "rings/workspace.h"

static bool is_wide(const pqs_ring *ring) { return ring->q > INT16_MAX; }

static bool load_factor(const pqs_ring *ring, ring_poly *out, const int32_t *in, size_t bound,
                        ring_workspace *workspace) {
  const size_t n = ring->n;
  memcpy(workspace->padded, in, n * sizeof *in);
  memset(workspace->padded + n, 0, (0 - n) % 8 * sizeof *in);
  if (n % 2) memset(out, 0, sizeof *out);

  const vec top = i32_splat((int32_t)bound), bottom = i32_sub(vec_zero(), top);
  const vec q = i32_splat((int32_t)ring->q), half = i32_shift_right(q, 1),
            minus_half = i32_sub(vec_zero(), half);
  const bool wide = is_wide(ring);
  vec faults = vec_zero();
  for (size_t i = 0; i < n; i += 8) {
    vec v[2];
    load_vectors(v, 2, workspace->padded + i, 1);
    UNROLLED (size_t j = 0; j < 2; j++) {
      faults = vec_or(faults, vec_or(i32_greater(v[j], top), i32_greater(bottom, v[j])));
      const vec raised = i32_add(v[j], vec_and(q, i32_greater(minus_half, v[j])));
      v[j] = i32_sub(raised, vec_and(q, i32_greater(v[j], half)));
    }
    if (wide) {
      store_vectors(out->wide + i, 1, v, 2);
    } else {
      vec_store(out->narrow + i, i16_unzip_even(v[0], v[1]));
    }
  }
  return !reveal_fault(any_bits(faults));
}

static void add_product(const pqs_ring *ring, ring_workspace *workspace) {
  const size_t n = ring->n, modulus = ring->q;
  const bool wide = is_wide(ring), is_odd = modulus % 2;
  const vec q = i32_splat((int32_t)modulus), narrow_q = i16_splat((int16_t)modulus);
  const vec reciprocal = i16_splat((int16_t)(((1 << 15) + modulus / 2) / modulus));
  const vec mask = i16_splat((int16_t)(modulus - 1));
  for (size_t i = 0; i < n; i += 8) {
    vec v[2];
    if (wide) {
      load_vectors(v, 2, workspace->product.wide + i, 1);
    } else {
      const vec lanes = vec_load(workspace->product.narrow + i);
      const vec canonical =
          is_odd ? canonical16(lanes, reciprocal, narrow_q) : vec_and(lanes, mask);
      v[0] = i16_widen_low(canonical);
      v[1] = i16_widen_high(canonical);
    }
    UNROLLED (size_t j = 0; j < 2; j++) {
      const vec sum = i32_add(v[j], vec_load(workspace->sum + i + 4 * j));
      vec_store(workspace->sum + i + 4 * j, i32_sub(sum, vec_and_not(q, i32_greater(q, sum))));
    }
  }
}

static pqs_status multiply_rows(const pqs_ring *ring, ring_multiplier *multiply, int32_t *out,
                                const int32_t *matrix, const int32_t *vector, size_t rows,
                                size_t columns, ring_workspace *workspace) {
  const size_t n = ring->n;
  for (size_t row = 0; row < rows; row++) {
    memset(workspace->sum, 0, (n + 7) / 8 * 8 * sizeof *out);
    for (size_t column = 0; column < columns; column++, matrix += n) {
      if (!load_factor(ring, &workspace->a, matrix, ring->q - 1, workspace) ||
          (vector &&
           !load_factor(ring, &workspace->b, vector + column * n, ring->small_bound, workspace))) {
        return PQS_INVALID_FACTOR;
      }
      multiply(ring, &workspace->product, &workspace->a, &workspace->b, workspace->scratch);
      add_product(ring, workspace);
    }
    memcpy(out + row * n, workspace->sum, n * sizeof *out);
  }
  return PQS_OK;
}

static pqs_status multiply_matrix(const pqs_ring *ring, size_t strategy, int32_t *out,
                                  const int32_t *matrix, const int32_t *vector, size_t rows,
                                  size_t columns, void *workspace) {
  if (strategy >= ring->strategies_count) return PQS_UNKNOWN_STRATEGY;
  const pqs_status status = multiply_rows(ring, ring->methods[strategy].multiply, out, matrix,
                                          vector, rows, columns, workspace);
  pqs_clear_traces(workspace, sizeof(ring_workspace) + ring->scratch_bytes[strategy]);
  return status;
}

static pqs_status run_step(const pqs_ring *ring, transform_step step, int32_t *out,
                           const int32_t *a, const int32_t *b, void *workspace) {
  if (ring != &pqs_kyber_ring && ring != &pqs_dilithium_ring) return PQS_UNKNOWN_STRATEGY;
  ring_multiplier *const *steps = is_wide(ring) ? pqs_dilithium_steps : pqs_kyber_steps;
  const pqs_status status = multiply_rows(ring, steps[step], out, a, b, 1, 1, workspace);
  pqs_clear_traces(workspace, ring->workspace_bytes);
  return status;
}

DEFINE_RECORD(ring_rows, ring_rows, .multiply_matrix = multiply_matrix, .run_step = run_step);
