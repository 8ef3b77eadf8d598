#include "falcon/tree.h"

// Algorithm 8, LDL*, leaves each node with D11 and then D00, which are real.
void pqs_falcon_build_tree(const falcon_parameters *parameters, complex64 *expanded,
                           complex64 *room) {
  const size_t slots = parameters->n / 2;
  const vec sign = keep_sign();
  const complex64 *f = expanded + F_HAT * slots, *g = expanded + G_HAT * slots;
  const complex64 *big_f = expanded + BIG_F_HAT * slots, *big_g = expanded + BIG_G_HAT * slots;
  complex64 *level = expanded + TREE_START * slots, *const d = room,
            *const halves = room + 2 * slots;

  // At the root, the determinant q^2 gives D11 without a subtraction that would lose bits.
  for (size_t i = 0; i < slots; i++) {
    const double g00 = squared_magnitude(f[i]) + squared_magnitude(g[i]), inverse = 1 / g00;
    const complex64 g10 = f64_add(complex_mul(big_g[i], conjugate(g[i], sign), sign),
                                  complex_mul(big_f[i], conjugate(f[i], sign), sign));
    level[i] = scaled(g10, inverse);
    d[i] = f64_pair(FALCON_REAL_Q * FALCON_REAL_Q * inverse, 0);
    d[slots + i] = f64_pair(g00, 0);
  }
  level += slots;

  // Each diagonal entry d0(x^2) + x d1(x^2) gives a node with the Gram matrix [d0, d1; d1*, d0].
  for (size_t half = slots / 2; half > 0; half /= 2) {
    for (complex64 *node = d; node < d + 2 * slots; node += 2 * half) {
      pqs_falcon_split(halves, node, 2 * half);
      for (size_t i = 0; i < half; i++) {
        const double d0 = real_part(halves[i]), inverse = 1 / d0;
        const complex64 d1 = halves[half + i];
        *level++ = scaled(conjugate(d1, sign), inverse);
        node[i] = f64_pair(d0 - squared_magnitude(d1) * inverse, 0);
        node[half + i] = f64_pair(d0, 0);
      }
    }
  }
  for (size_t i = 0; i < slots; i++) {
    level[i] = scaled(f64_sqrt(i64_zip_low(d[2 * i], d[2 * i + 1])), parameters->inverse_sigma);
  }
}

// A polynomial of one slot has its two coefficients as the parts of that slot.
static complex64 sample_slot(falcon_sampler *sampler, complex64 t, double inverse_sigma) {
  const double first = pqs_falcon_sample(sampler, real_part(t), inverse_sigma);
  return f64_pair(first, pqs_falcon_sample(sampler, imaginary_part(t), inverse_sigma));
}

// t0 += (t1 - z1) L10, for the pairs of h slots.
static void move_centre(complex64 *t, const complex64 *z, const complex64 *l10, size_t h,
                        vec sign) {
  for (size_t i = 0; i < h; i++) {
    t[2 * h + i] =
        f64_add(t[2 * h + i], complex_mul(f64_sub(t[3 * h + i], z[3 * h + i]), l10[i], sign));
  }
}

// The recursion as a loop over the lowest nodes, so that the stack has a known bound. The pair of a
// node with h slots lies from 2h on. Such a node is at its first half, t1, while bit h / 2 of
// `leaf` is clear, and then at t0.
void pqs_falcon_sample_tree(falcon_sampler *sampler, complex64 *z, complex64 *t,
                            const complex64 *tree, size_t slots) {
  const vec sign = keep_sign();
  const complex64 *level = tree;
  for (size_t leaf = 0, h = slots; leaf < slots; leaf++) {
    for (; h > 1; h /= 2, level += slots)
      pqs_falcon_split(t + h, t + (leaf & h / 2 ? 2 : 3) * h, h);

    const complex64 inverse_sigmas = level[slots + leaf];
    z[3] = sample_slot(sampler, t[3], real_part(inverse_sigmas));
    move_centre(t, z, level + leaf, 1, sign);
    z[2] = sample_slot(sampler, t[2], imaginary_part(inverse_sigmas));

    for (bool is_done = true; is_done && h < slots;) {
      h *= 2;
      level -= slots;
      is_done = leaf & h / 2;
      pqs_falcon_merge(z + (is_done ? 2 : 3) * h, z + h, h);
      if (!is_done) move_centre(t, z, level + (leaf & ~(h - 1)), h, sign);
    }
  }
}
