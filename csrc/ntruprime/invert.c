// Bernstein and Yang's 2p - 1 division steps, on the reversed modulus f and the reversed input g.
// divsteps.c takes them on a short head, and each matrix is then applied with transform.c.
#include "ntruprime/invert.h"

#include <string.h>

#include "arith/toeplitz16.h"

enum { WIDTH = JUMP_WIDTH, STRIDE = JUMP_WINDOW - JUMP_STEPS };

static size_t smaller(size_t a, size_t b) { return a < b ? a : b; }

static void split_matrix(const transform_plan *plan, invert_scratch *scratch) {
  const jump_column *columns[2] = {&scratch->matrix.from_f, &scratch->matrix.from_g};
  for (size_t i = 0; i < 2; i++) {
    pqs_ntruprime_split_vector(plan, scratch->entries[i][0], WIDTH, columns[i]->f);
    pqs_ntruprime_split_vector(plan, scratch->entries[i][1], WIDTH, columns[i]->g);
  }
}

static void split_window(const transform_plan *plan, int16_t (*diagonals)[2 * WIDTH],
                         const int16_t *window, int16_t *points) {
  const vec q = load_field(plan->field).q;
  pqs_ntruprime_split_diagonals(plan, points, window);
  for (size_t point = 0; point < JUMP_POINTS; point++) {
    const vec block = vec_load(points + WIDTH * point);
    vec_store(diagonals[point], mul_twist(block, plan->twists + 2 * point, q));
    vec_store(diagonals[point] + WIDTH, block);
  }
}

static void multiply_points(const transform_plan *plan, invert_scratch *scratch) {
  const field_lanes field = load_field(plan->field);
  for (size_t point = 0; point < JUMP_POINTS; point++) {
    sums16 sums[2];
    UNROLLED (size_t k = 0; k < WIDTH; k++) {
      const size_t column = k % 2, j = k - column;
      const lane_pairs columns = load_columns(scratch->diagonals[column][point] + WIDTH - j);
      UNROLLED (size_t row = 0; row < 2; row++) {
        const lane_pairs pair = load_splat_pair(scratch->entries[column][row] + WIDTH * point + j);
        sums[row] = k ? sums16_mul_add(sums[row], columns, pair) : sums16_mul(columns, pair);
      }
    }
    UNROLLED (size_t row = 0; row < 2; row++) {
      vec_store(scratch->points[row] + WIDTH * point,
                field_reduce(reduce_sums(sums[row], field), field));
    }
  }
}

// Applies the matrix in place and divides by x^JUMP_STEPS, for the first `length` coefficients of
// the result. Coefficients stay within 2q, and the first of f stays as it is. No window depends on
// its own first coefficient, which the one before it has overwritten.
static void apply_matrix(const transform_plan *plan, int16_t *f, int16_t *g, size_t length,
                         invert_scratch *scratch) {
  for (size_t start = 0; start < length; start += STRIDE) {
    split_window(plan, scratch->diagonals[0], f + start, scratch->points[0]);
    split_window(plan, scratch->diagonals[1], g + start, scratch->points[0]);
    multiply_points(plan, scratch);
    pqs_ntruprime_merge(plan, f + start + 1, scratch->points[0], false);
    pqs_ntruprime_merge(plan, g + start, scratch->points[1], false);
  }
}

// a * b / 2^16.
static vec montgomery_product(vec a, vec b, field_lanes field) {
  return reduce_sums(sums16_mul(pair_lanes(a, vec_zero()), pair_lanes(b, vec_zero())), field);
}

// 2^16 / a, as a^(q - 2) in Montgomery form. All lanes are equal.
static vec invert_scalar(vec a, const prime_field *prime) {
  const field_lanes field = load_field(prime);
  vec square = mul_factor16(a, &prime->word, field.q), power = vec_load(prime->word.value);
  for (int exponent = prime->modulus.q[0] - 2; exponent; exponent >>= 1) {
    if (exponent & 1) power = montgomery_product(power, square, field);
    square = montgomery_product(square, square, field);
  }
  return power;
}

static void scale(const ntruprime_ring *ring, int16_t *coefficients, vec factor) {
  const field_lanes field = load_field(ring->field);
  for (size_t i = 0; i < ring->p; i += 8) {
    vec_store(coefficients + i,
              field_freeze(montgomery_product(vec_load(coefficients + i), factor, field), field));
  }
}

void pqs_ntruprime_invert_triple(const ntruprime_ring *ring, ntruprime_poly *inverse,
                                 const ntruprime_poly *small, invert_scratch *scratch) {
  const transform_plan *plan = &ring->inversion;
  const size_t p = ring->p, total = 2 * p - 1;
  int16_t *f = scratch->remainders[0], *g = scratch->remainders[1];
  int16_t *v = scratch->cofactors[0] + total + JUMP_STEPS;
  int16_t *r = scratch->cofactors[1] + total + JUMP_STEPS;
  memset(scratch->remainders, 0, sizeof scratch->remainders);
  memset(scratch->cofactors, 0, sizeof scratch->cofactors);
  f[0] = r[0] = 1;
  f[p - 1] = f[p] = -1;
  for (size_t i = 0; i < p; i++) g[p - 1 - i] = small->coefficients[i];
  scratch->matrix.delta = 1;

  // Only as many coefficients of f and g matter as there are steps left, and v and r have at most
  // as many as there are steps done. Only the last jump is short, and it needs no new f and g.
  for (size_t done = 0; done < total;) {
    const size_t steps = smaller(JUMP_STEPS, total - done);
    done += steps;
    const int16_t f0 = pqs_ntruprime_divsteps(ring->field, &scratch->matrix, f, g, steps);
    split_matrix(plan, scratch);
    apply_matrix(plan, f, g, smaller(p, total - done), scratch);
    f[0] = f0;
    v -= JUMP_STEPS;
    r -= JUMP_STEPS;
    apply_matrix(plan, v, r, smaller(p + 1, done), scratch);
  }

  for (size_t i = 0; i < p; i++) inverse->coefficients[i] = v[p - i];
  scale(ring, inverse->coefficients, invert_scalar(triple(i16_splat(f[0])), ring->field));
}
