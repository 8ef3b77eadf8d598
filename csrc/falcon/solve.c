// Each depth halves the degree, by field norms on the way down. On the way up, F and G are lifted
// and then reduced by multiples of f and g, 25 bits at a time from the top.
//
// A reduced solution is unique. But for a few keys in a hundred, doubles are too coarse to reach
// it, and the reference draws again. A seed gives its keys only if this gives up on just the same
// ones. So the words, the scales and the rounding here are the reference's.
#include "falcon/solve.h"

#include "api/verdict.h"
#include "falcon/bezout.h"

enum { STEP_BITS = 25, FG_TOP_WORDS = 10, BIG_FG_TOP_WORDS = 16 };

// By depth: the words of f and g, those of F and G before they are reduced, and the power of two by
// which the first k is scaled. They leave about six standard deviations above the mean sizes.
static const struct {
  uint16_t small, large, scale;
} SIZES[FALCON_MAX_LOG_N + 1] = {{1, 1, 0},       {1, 2, 25},       {2, 4, 62},    {2, 7, 173},
                                 {4, 12, 276},    {7, 21, 461},     {14, 40, 863}, {27, 78, 1654},
                                 {53, 157, 3338}, {106, 308, 6488}, {209, 0, 0}};

typedef struct {
  big_poly f, g;
} poly_pair;

static poly_pair zeroed_pair(int32_t *words, size_t m, size_t length) {
  memset(words, 0, 2 * m * length * sizeof *words);
  return (poly_pair){big_poly_at(words, m, length), big_poly_at(words + m * length, m, length)};
}

// N(a) = a0^2 - x a1^2
static void add_norm(const big_poly *out, const big_poly *a, int32_t *room) {
  for (size_t parity = 0; parity < 2; parity++) {
    const big_poly half = half_of(*a, parity);
    pqs_big_add_product(out, &half, &half, (product_factor){0, parity, parity}, room);
  }
}

// below(x^2) a(-x)
static void add_lift(const big_poly *out, const big_poly *below, const big_poly *a, int32_t *room) {
  for (size_t parity = 0; parity < 2; parity++) {
    const big_poly out_half = half_of(*out, parity), a_half = half_of(*a, parity);
    pqs_big_add_product(&out_half, below, &a_half, (product_factor){.negated = parity}, room);
  }
}

static double power_of_two(int exponent) {
  const uint64_t bits = (uint64_t)(1023 + exponent) << 52;
  double power = 0;
  memcpy(&power, &bits, sizeof power);
  return power;
}

// Rounds into k. Returns other than zero if a magnitude is 2^31 - 1 or more.
static uint32_t round_multiplier(int32_t *k, const complex64 *values, size_t slots, double scale) {
  uint64_t overflows = 0;
  for (size_t i = 0; i < 2 * slots; i++) {
    const double value =
        scale * (i < slots ? real_part(values[i]) : imaginary_part(values[i - slots]));
    overflows |= bits_of(INT32_MAX) - 1 - (bits_of(value) & INT64_MAX);
    k[i] = (int32_t)nearest_integer(value);
  }
  return (uint32_t)(overflows >> 63);
}

// Algorithm 7, Reduce: (F, G) -= k (f, g), for k = (F f* + G g*) / (f f* + g g*), rounded.
static bool reduce(poly_pair *big, const poly_pair *small, size_t scale, complex64 *transforms,
                   int32_t *room) {
  const size_t m = small->f.m, slots = m / 2;
  const vec sign = keep_sign();
  complex64 *const f = transforms, *const g = f + slots, *const inverses = g + slots;
  complex64 *const big_f = inverses + slots, *const big_g = big_f + slots;
  const big_poly k = big_poly_at(room, m, 1);

  const size_t small_skipped = pqs_big_approximate(f, &small->f, FG_TOP_WORDS);
  pqs_big_approximate(g, &small->g, FG_TOP_WORDS);
  for (size_t i = 0; i < slots; i++)
    inverses[i] = f64_splat(1 / (squared_magnitude(f[i]) + squared_magnitude(g[i])));

  uint32_t faults = 0;
  for (;; scale = scale > STEP_BITS ? scale - STEP_BITS : 0) {
    const size_t big_skipped = pqs_big_approximate(big_f, &big->f, BIG_FG_TOP_WORDS);
    pqs_big_approximate(big_g, &big->g, BIG_FG_TOP_WORDS);
    for (size_t i = 0; i < slots; i++) {
      const complex64 sum = f64_add(complex_mul(big_f[i], conjugate(f[i], sign), sign),
                                    complex_mul(big_g[i], conjugate(g[i], sign), sign));
      big_f[i] = f64_mul(sum, inverses[i]);
    }
    pqs_falcon_inverse_fft(big_f, slots);
    faults |= round_multiplier(k.words, big_f, slots,
                               power_of_two((int)big_skipped - (int)(small_skipped + scale)));

    const product_factor factor = {scale, .negated = true};
    pqs_big_add_product(&big->f, &k, &small->f, factor, room + m);
    pqs_big_add_product(&big->g, &k, &small->g, factor, room + m);
    // What is left is little more than 2^scale f. This quotient by 31 is at most one too large.
    const size_t length = small->f.length + (scale ? (scale * 2115 >> 16) + 2 : 0);
    pqs_big_shorten(&big->f, length);
    pqs_big_shorten(&big->g, length);
    if (scale == 0) return !reveal_fault(faults);
  }
}

bool pqs_falcon_solve(const falcon_parameters *parameters, falcon_basis *basis, complex64 *room) {
  const size_t n = parameters->n, deepest = parameters->log_n;
  int32_t *const norms = (int32_t *)(room + 5 * n / 2), *const solutions = norms + 8 * n;
  int32_t *const product_room = solutions + 6 * n;

  poly_pair small[FALCON_MAX_LOG_N + 1];
  small[0] = zeroed_pair(norms, n, 1);
  for (size_t i = 0; i < n; i++) {
    small[0].f.words[i] = basis->f.coefficients[i];
    small[0].g.words[i] = basis->g.coefficients[i];
  }
  for (size_t depth = 1; depth <= deepest; depth++) {
    const poly_pair *above = &small[depth - 1];
    small[depth] =
        zeroed_pair(above->g.words + above->g.m * above->g.length, n >> depth, SIZES[depth].small);
    add_norm(&small[depth].f, &above->f, product_room);
    add_norm(&small[depth].g, &above->g, product_room);
  }

  // The solutions of two depths take turns in the two halves of their memory.
  poly_pair big = zeroed_pair(solutions + deepest % 2 * 3 * n, 1, SIZES[deepest].small);
  if (reveal_fault(pqs_falcon_bezout(big.f.words, big.g.words, small[deepest].f.words,
                                     small[deepest].g.words, big.f.length, product_room)))
    return false;
  for (size_t depth = deepest; depth-- > 0;) {
    const poly_pair below = big;
    big = zeroed_pair(solutions + depth % 2 * 3 * n, n >> depth, SIZES[depth].large);
    add_lift(&big.f, &below.f, &small[depth].g, product_room);
    add_lift(&big.g, &below.g, &small[depth].f, product_room);
    if (!reduce(&big, &small[depth], SIZES[depth].scale, room, product_room)) return false;
  }
  for (size_t i = 0; i < n; i++) {
    basis->big_f.coefficients[i] = (int16_t)big.f.words[i];
    basis->big_g.coefficients[i] = (int16_t)big.g.words[i];
  }
  return true;
}
