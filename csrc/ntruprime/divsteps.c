// A step replaces g by (f(0) g - g(0) f) / x, and first swaps the two if delta > 0 and g(0) is not
// zero. A swap only changes the sign of that combination, so the old g just moves into f. Instead
// of dividing g by x, each step starts by multiplying f by x.
#include "ntruprime/divsteps.h"

#include <string.h>

#include "backend/compiler.h"
#include "backend/shuffles.h"

typedef struct {
  vec value, quotient;
} multiplier;

typedef struct {
  multiplier f0, g0;
  vec swap, q;
} step_lanes;

// The quotient is off by less than 0.6, and fits 16 bits because the value is below q.
static inline multiplier make_multiplier(vec value, field_lanes field, vec fraction) {
  return (multiplier){value,
                      i16_add(i16_mul(value, field.reciprocal), i16_mul_round(value, fraction))};
}

// Two Barrett multiplications that share their multiple of q. `below` is the vector of f below.
ALWAYS_INLINE void step_vector(jump_column *column, size_t i, vec *below, const step_lanes *step) {
  const vec unshifted = vec_load(column->f + i), g = vec_load(column->g + i);
  const vec f = vec_window(*below, unshifted, 14);
  *below = unshifted;
  const vec low = i16_sub(i16_mul(g, step->f0.value), i16_mul(f, step->g0.value));
  const vec high =
      i16_sub(i16_mul_round(g, step->f0.quotient), i16_mul_round(f, step->g0.quotient));
  vec_store(column->g + i, i16_sub(low, i16_mul(high, step->q)));
  vec_store(column->f + i, vec_select(step->swap, g, f));
}

int16_t pqs_ntruprime_divsteps(const prime_field *prime, jump_matrix *matrix, const int16_t *f,
                               const int16_t *g, size_t steps) {
  const field_lanes field = load_field(prime);
  const vec fraction = i16_splat(prime->reciprocal_fraction);
  jump_column heads;
  for (size_t i = 0; i < JUMP_STEPS; i += 8) {
    vec_store(heads.f + i, field_reduce(vec_load(f + 1 + i), field));
    vec_store(heads.g + i, field_reduce(vec_load(g + i), field));
  }
  memset(&matrix->from_f, 0, sizeof matrix->from_f);
  memset(&matrix->from_g, 0, sizeof matrix->from_g);
  matrix->from_g.g[0] = 1;

  // The first multiplication by x brings in f(0), and the 1 of the identity matrix.
  vec f0 = field_reduce(i16_splat(f[0]), field), one = i16_splat(1);
  vec delta = i16_splat(matrix->delta);
  for (size_t n = 0; n < steps; n++) {
    const vec g0 = field_reduce(i16_splat(heads.g[n]), field);
    step_lanes step = {make_multiplier(f0, field, fraction), make_multiplier(g0, field, fraction),
                       .q = field.q};
    step.swap = vec_and_not(i16_greater(delta, vec_zero()), i16_equal(g0, vec_zero()));
    delta = i16_add(i16_sub(vec_xor(delta, step.swap), step.swap), i16_splat(1));

    // The heads shrink from below as the matrix grows.
    const size_t current = n & ~(size_t)7;
    vec below = f0;
    for (size_t i = current; i < steps; i += 8) step_vector(&heads, i, &below, &step);
    vec below_from_f = one, below_from_g = vec_zero();
    for (size_t i = 0; i <= current; i += 8) {
      step_vector(&matrix->from_f, i, &below_from_f, &step);
      step_vector(&matrix->from_g, i, &below_from_g, &step);
    }
    f0 = vec_select(step.swap, g0, f0);
    one = vec_zero();
  }
  matrix->delta = i16_first(delta);
  return i16_first(f0);
}
