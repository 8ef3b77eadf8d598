// Roots form a binary tree, as for an NTT: node 1 makes the first split, and nodes 2i and 2i + 1
// split the halves of node i. Key generation gives the reference's keys only if these butterflies
// round as the reference's do, so their order of operations must stay.
#include "falcon/fft.h"

#include "falcon/tables.h"

// An odd node's root is i times its sibling's.
static inline complex64 root_of(size_t node, vec sign) {
  const complex64 even = vec_load(pqs_falcon_fft_roots[node / 2]);
  return node % 2 ? times_i(even, sign) : even;
}

NEVER_INLINE void pqs_falcon_fft(complex64 *a, size_t slots) {
  const vec sign = keep_sign();
  for (size_t half = slots / 2, node = 1; half > 0; half /= 2) {
    for (complex64 *x = a; x < a + slots; x += half, node++) {
      const complex64 root = root_of(node, sign);
      for (const complex64 *end = x + half; x < end; x++) {
        const complex64 product = complex_mul(x[half], root, sign);
        x[half] = f64_sub(*x, product);
        *x = f64_add(*x, product);
      }
    }
  }
}

NEVER_INLINE void pqs_falcon_inverse_fft(complex64 *a, size_t slots) {
  const vec sign = keep_sign();
  double scale = 1;
  for (size_t half = 1, first = slots / 2; half < slots; half *= 2, first /= 2) {
    size_t node = first;
    for (complex64 *x = a; x < a + slots; x += half, node++) {
      const complex64 root = conjugate(root_of(node, sign), sign);
      for (const complex64 *end = x + half; x < end; x++) {
        const complex64 difference = f64_sub(*x, x[half]);
        *x = f64_add(*x, x[half]);
        x[half] = complex_mul(difference, root, sign);
      }
    }
    scale *= 0.5;
  }
  for (size_t i = 0; i < slots; i++) a[i] = scaled(a[i], scale);
}

NEVER_INLINE void pqs_falcon_fft_of(complex64 *out, const int16_t *coefficients, size_t slots) {
  for (size_t i = 0; i < slots; i++) out[i] = f64_pair(coefficients[i], coefficients[slots + i]);
  pqs_falcon_fft(out, slots);
}

NEVER_INLINE void pqs_falcon_split(complex64 *halves, const complex64 *f, size_t slots) {
  const vec sign = keep_sign(), one_half = vec_keep(f64_splat(0.5));
  for (size_t i = 0, half = slots / 2; i < half; i++) {
    const complex64 root = f64_mul(conjugate(root_of(half + i, sign), sign), one_half);
    halves[i] = f64_mul(f64_add(f[2 * i], f[2 * i + 1]), one_half);
    halves[half + i] = complex_mul(f64_sub(f[2 * i], f[2 * i + 1]), root, sign);
  }
}

NEVER_INLINE void pqs_falcon_merge(complex64 *f, const complex64 *halves, size_t slots) {
  const vec sign = keep_sign();
  for (size_t i = 0, half = slots / 2; i < half; i++) {
    const complex64 product = complex_mul(halves[half + i], root_of(half + i, sign), sign);
    f[2 * i] = f64_add(halves[i], product);
    f[2 * i + 1] = f64_sub(halves[i], product);
  }
}
