// Toom-4's three maps against the Toeplitz product, and the transposes that feed them.
#include "arith/toom4.h"

#include "backend/transpose.h"
#include "check.h"

#define DEFINE_CHECKS(n, lanes)                                                        \
  static void check_transpose##n(void) {                                               \
    uint##n##_t before[lanes][lanes], after[lanes];                                    \
    vec v[lanes];                                                                      \
    random_bytes(before, sizeof before);                                               \
    for (size_t i = 0; i < (lanes); i++) v[i] = vec_load(before[i]);                   \
    i##n##_transpose(v);                                                               \
    for (size_t i = 0; i < (lanes); i++) {                                             \
      vec_store(after, v[i]);                                                          \
      for (size_t j = 0; j < (lanes); j++) CHECK(after[j] == before[j][i]);            \
    }                                                                                  \
  }                                                                                    \
                                                                                       \
  static void check_product##n(void) {                                                 \
    vec limbs[4], diagonals[7], points[7], weights[7], result[4];                      \
    random_bytes(limbs, sizeof limbs);                                                 \
    random_bytes(diagonals, sizeof diagonals);                                         \
    toom4_evaluate##n(points, limbs);                                                  \
    toom4_toeplitz##n(weights, diagonals);                                             \
    for (size_t p = 0; p < 7; p++) points[p] = i##n##_mul(points[p], weights[p]);      \
    toom4_combine##n(result, points);                                                  \
    for (size_t row = 0; row < 4; row++) {                                             \
      vec sum = vec_zero();                                                            \
      for (size_t column = 0; column < 4; column++) {                                  \
        sum = i##n##_add(sum, i##n##_mul(diagonals[3 + row - column], limbs[column])); \
      }                                                                                \
      CHECK(i8_sign_bits(i8_equal(result[row], i##n##_shift_left(sum, 3))) == 0xFFFF); \
    }                                                                                  \
  }
DEFINE_CHECKS(16, 8)
DEFINE_CHECKS(32, 4)

int main(void) {
  check_transpose16();
  check_transpose32();
  for (unsigned trial = 0; trial < 100; trial++) {
    check_product16();
    check_product32();
  }
}
