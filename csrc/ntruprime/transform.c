#include "ntruprime/transform.h"

#include "arith/butterflies16.h"
#include "arith/vectors.h"

enum { MAX_PAIRS = 7 };

// A dense step's inputs, in one column of eight lanes.
typedef lane_pairs column[MAX_PAIRS][COSET_POINTS];

ALWAYS_INLINE void reduce_all(vec *v, size_t count, field_lanes field) {
  UNROLLED (size_t i = 0; i < count; i++) v[i] = field_reduce(v[i], field);
}

// Three of the six sums of a row, from `first` on. More would not fit the registers of x64.
ALWAYS_INLINE void dense_sums(vec sums[3], column inputs, const dense_step *step, size_t row,
                              size_t first, field_lanes field) {
  const int16_t *weights = step->weights + 2 * (COSET_POINTS * step->pairs * row + first);
  lane_pairs *input = inputs[0] + first;
  sums16 wide[3];
  UNROLLED (size_t k = 0; k < 3; k++) {
    wide[k] = sums16_mul(input[k], load_splat_pair(weights + 2 * k));
  }
  for (size_t pair = 1; pair < step->pairs; pair++) {
    weights += 2 * COSET_POINTS;
    input = inputs[pair] + first;
    UNROLLED (size_t k = 0; k < 3; k++) {
      wide[k] = sums16_mul_add(wide[k], input[k], load_splat_pair(weights + 2 * k));
    }
  }
  UNROLLED (size_t k = 0; k < 3; k++) sums[k] = reduce_sums(wide[k], field);
}

// The butterfly is Good-Thomas: radix 3 on the even blocks and on the odd ones, and then radix 2.
ALWAYS_INLINE void split(const transform_plan *shared, int16_t *points, size_t stride,
                         const int16_t *blocks, bool is_vector) {
  static const size_t ORDER[COSET_POINTS] = {0, 4, 2, 3, 1, 5};
  const transform_plan plan = *shared;
  const dense_step step = is_vector ? plan.vector : plan.matrix;
  const field_lanes field = load_field(plan.field);
  const size_t width = plan.width, row = COSET_POINTS * width;

  for (size_t lane = 0; lane < width; lane += 8) {
    column inputs;
    for (size_t pair = 0; pair < step.pairs; pair++) {
      UNROLLED (size_t k = 0; k < COSET_POINTS; k++) {
        const int16_t *block = blocks + 2 * pair * row + ORDER[k] * width + lane;
        const vec a = vec_load(block), b = vec_load(block + row);
        inputs[pair][k] =
            is_vector ? pair_lanes(i16_swap_pairs(a), i16_swap_pairs(b)) : pair_lanes(a, b);
      }
    }
    for (size_t coset = 0; coset < plan.cosets; coset++) {
      vec v[2][3];
      UNROLLED (size_t half = 0; half < 2; half++) {
        dense_sums(v[half], inputs, &step, coset, 3 * half, field);
        if (!is_vector && !plan.is_lazy) reduce_all(v[half], 3, field);
        radix3_butterfly16(v[half], &plan.field->omega, field.q);
      }
      vec out[COSET_POINTS];
      UNROLLED (size_t k = 0; k < 3; k++) {
        out[k] = i16_add(v[0][k], v[1][k]);
        out[3 + k] = i16_sub(v[0][k], v[1][k]);
      }
      if (!is_vector || !plan.is_lazy) reduce_all(out, COSET_POINTS, field);
      store_vectors(points + COSET_POINTS * coset * stride + lane, stride / 8, out, COSET_POINTS);
    }
  }
}

void pqs_ntruprime_split_diagonals(const transform_plan *plan, int16_t *points,
                                   const int16_t *diagonals) {
  split(plan, points, plan->width, diagonals, false);
}

void pqs_ntruprime_split_vector(const transform_plan *plan, int16_t *points, size_t stride,
                                const int16_t *vector) {
  split(plan, points, stride, vector, true);
}

// Radix 2 and then radix 3, for the even blocks or for the odd ones.
ALWAYS_INLINE void merge_coset(vec v[3], const int16_t *points, size_t half,
                               const transform_plan *plan, vec q) {
  UNROLLED (size_t k = 0; k < 3; k++) {
    const vec plus = vec_load(points + k * plan->width);
    const vec minus = vec_load(points + (3 + k) * plan->width);
    v[k] = half ? i16_sub(plus, minus) : i16_add(plus, minus);
  }
  radix3_butterfly16(v, &plan->field->omega, q);
}

void pqs_ntruprime_merge(const transform_plan *shared, int16_t *product, const int16_t *points,
                         bool freezes) {
  static const size_t ORDER[COSET_POINTS] = {0, 2, 4, 3, 5, 1};
  const transform_plan plan = *shared;
  const field_lanes field = load_field(plan.field);
  const size_t width = plan.width, row = COSET_POINTS * width;

  for (size_t lane = 0; lane < width; lane += 8) {
    column inputs;
    for (size_t pair = 0; pair < plan.product.pairs; pair++) {
      const int16_t *first = points + 2 * pair * row + lane;
      // An odd coset out is paired with itself, and the second weight is zero.
      const int16_t *second = 2 * pair + 1 < plan.cosets ? first + row : first;
      UNROLLED (size_t half = 0; half < 2; half++) {
        vec a[3], b[3];
        merge_coset(a, first, half, &plan, field.q);
        merge_coset(b, second, half, &plan, field.q);
        UNROLLED (size_t k = 0; k < 3; k++) inputs[pair][3 * half + k] = pair_lanes(a[k], b[k]);
      }
    }
    for (size_t i = 0; i < plan.product_rows; i++) {
      UNROLLED (size_t first = 0; first < COSET_POINTS; first += 3) {
        vec sums[3];
        dense_sums(sums, inputs, &plan.product, i, first, field);
        if (freezes) {
          UNROLLED (size_t k = 0; k < 3; k++) sums[k] = field_freeze(sums[k], field);
        }
        UNROLLED (size_t k = 0; k < 3; k++) {
          vec_store(product + i * row + ORDER[first + k] * width + lane, sums[k]);
        }
      }
    }
  }
}
