// The NTT modulo 12289, from the bounds that its header states to the bounds that it promises.
#include "arith/bounds.h"
#include "rules16.h"

// How the kernel works a Barrett quotient out from its factor w.
static int64_t quotient_of(int64_t w, int64_t fraction) {
  return 2 * w + ((w * fraction + 16384) >> 15);
}

// Of all |w| < q, the one whose quotient is furthest off.
static int64_t worst_factor(int64_t fraction, int64_t q) {
  int64_t worst = 0, worst_error = 0;
  for (int64_t w = 1 - q; w < q; w++) {
    const int64_t error = llabs(w * 32768 - quotient_of(w, fraction) * q);
    if (error > worst_error) worst_error = error, worst = w;
  }
  return worst;
}

static int64_t product_bound(int64_t a, int64_t largest_w, int64_t fraction, int64_t q) {
  static int64_t w;
  CHECK(llabs(largest_w) < q);
  if (!w) w = worst_factor(fraction, q);
  return barrett16_bound(a, w, quotient_of(w, fraction), q);
}
RULE(product, 16, product_bound(a.i16[i], w.i16[i], fraction.i16[i], q.i16[i]), vec a, vec w,
     vec fraction, vec q)
#undef mod16_mul
#define mod16_mul(a, w, quotient, q) product_rule(HERE, a, w, f.fraction, q)

// Centring subtracts q or nothing. The kernel test checks where that ends.
#undef vec_and
#define vec_and(q, mask) (q)

// The code under test.
#include "falcon/ntt.c"

int main(void) {
  int16_t a[FALCON_MAX_N], b[FALCON_MAX_N];
  for (size_t n = 512; n <= FALCON_MAX_N; n *= 2) {
    fill16(a, n, 2 * FALCON_Q);
    pqs_falcon_ntt(a, n);
    ASSERT_BOUND16(a, n, 2 * FALCON_Q);

    fill16(a, n, 2 * FALCON_Q);
    fill16(b, n, 2 * FALCON_Q);
    pqs_falcon_multiply_ntt(a, a, b, n);
    ASSERT_BOUND16(a, n, FALCON_Q * 11 / 10);

    fill16(a, n, FALCON_Q * 12 / 10);
    pqs_falcon_inverse_ntt(a, n);

    fill16(a, n, FALCON_Q);
    fill16(b, n, FALCON_Q / 2);
    pqs_falcon_subtract(a, a, b, n);
  }
}
