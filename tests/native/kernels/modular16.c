// The 16-bit modular operations, over every input, against their stated bounds.
#include "check.h"
#include "mlkem/parameters.h"

static void check_factor(const factor16 *w, vec q) {
  for (int32_t a = INT16_MIN; a <= INT16_MAX; a++) {
    int16_t products[8];
    vec_store(products, mul_factor16(i16_splat((int16_t)a), w, q));
    for (size_t i = 0; i < 8; i++) {
      CHECK((products[i] - a * w->value[i]) % MLKEM_Q == 0);
      CHECK(abs(products[i]) * 65536 <= MLKEM_Q * (32768 + abs(a)));
    }
  }
}

static void check_reductions(const modulus16 *modulus) {
  const vec q = vec_load(modulus->q), reciprocal = vec_load(modulus->reciprocal);
  for (int32_t a = -INT16_MAX; a <= INT16_MAX; a++) {
    CHECK(i16_first(canonical16(i16_splat((int16_t)a), reciprocal, q)) == residue(a, MLKEM_Q));
  }
  for (unsigned trial = 0; trial < 20000; trial++) {
    int32_t wide[2][4];
    int16_t reduced[8];
    for (size_t i = 0; i < 8; i++)
      wide[i % 2][i / 2] = bounded_value(INT32_MAX - (MLKEM_Q << 15), trial);
    vec_store(reduced, mod16_reduce_wide(vec_load(wide[0]), vec_load(wide[1]),
                                         vec_load(modulus->q_inverse), q));
    for (size_t i = 0; i < 8; i++) {
      const int64_t a = wide[i % 2][i / 2], scaled = (int64_t)reduced[i] * 65536;
      CHECK((scaled - a) % MLKEM_Q == 0);
      CHECK(llabs(scaled) <= llabs(a) + (int64_t)MLKEM_Q * 32768);
    }
  }
}

int main(void) {
  check_reductions(&pqs_mlkem_ring.modulus);
  for (size_t i = 0; i < 32; i += 5) {
    check_factor(&pqs_mlkem_ring.scaled_roots[i], vec_load(pqs_mlkem_ring.modulus.q));
  }
}
