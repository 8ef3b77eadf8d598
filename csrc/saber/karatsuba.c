// One level of Karatsuba on a Toeplitz matrix is
//
//   | t0 t- | | a0 |   | t0 (a0 + a1) + (t- - t0) a1 |
//   | t+ t0 | | a1 | = | t0 (a0 + a1) + (t+ - t0) a0 |
//
// and its three products are in the order a0, a1, a0 + a1. Of the nine products of two levels,
// those of the four plain blocks come first, so that they need no copy.
#include "saber/karatsuba.h"

#include "saber/block_product.h"

#define BLOCKS_IN(object) (sizeof(object) / sizeof(karatsuba_block))

// Where the product of part `inner` of part `outer` goes.
static const uint8_t POSITIONS[3][3] = {{0, 1, 4}, {2, 3, 5}, {6, 7, 8}};

// The 2n - 1 diagonals of one of the three parts of a matrix of size 2n.
ALWAYS_INLINE void split_diagonals(vec *out, const vec *diagonals, size_t n, size_t part) {
  UNROLLED (size_t d = 0; d < 2 * n - 1; d++) {
    const vec middle = diagonals[n + d];
    out[d] = part == 2 ? middle : i16_sub(diagonals[part == 0 ? 2 * n + d : d], middle);
  }
}

void pqs_karatsuba_toeplitz(karatsuba_matrix *out, vec padded[7 + KARATSUBA_N]) {
  UNROLLED (size_t d = 0; d < 7; d++) padded[d] = i16_sub(vec_zero(), padded[KARATSUBA_N + d]);
  for (size_t i = 0; i < 8; i++) {
    UNROLLED (size_t third = 0; third < 3; third++) {
      vec size4[7], size2[3];
      split_diagonals(size4, padded + 8 * i, 4, third);
      UNROLLED (size_t outer = 0; outer < 3; outer++) {
        split_diagonals(size2, size4, 2, outer);
        UNROLLED (size_t inner = 0; inner < 3; inner++) {
          split_diagonals(&out->blocks[third][POSITIONS[outer][inner]].coefficients[i], size2, 1,
                          inner);
        }
      }
    }
  }
}

// The five sums that two levels take of four blocks.
ALWAYS_INLINE void add_quarters(karatsuba_block sums[5], const karatsuba_block a[4]) {
  UNROLLED (size_t i = 0; i < 8; i++) {
    vec v[4];
    UNROLLED (size_t j = 0; j < 4; j++) v[j] = a[j].coefficients[i];
    const vec low = i16_add(v[0], v[1]), high = i16_add(v[2], v[3]);
    sums[0].coefficients[i] = low;
    sums[1].coefficients[i] = high;
    sums[2].coefficients[i] = i16_add(v[0], v[2]);
    sums[3].coefficients[i] = i16_add(v[1], v[3]);
    sums[4].coefficients[i] = i16_add(low, high);
  }
}

ALWAYS_INLINE void add_halves(karatsuba_block sums[4], const karatsuba_vector *a) {
  for (size_t j = 0; j < 4; j++) {
    UNROLLED (size_t i = 0; i < 8; i++) {
      sums[j].coefficients[i] =
          i16_add(a->blocks[j].coefficients[i], a->blocks[4 + j].coefficients[i]);
    }
  }
}

// From three products of size n to the result of size 2n.
ALWAYS_INLINE void combine(vec *out, const vec *products, size_t n) {
  UNROLLED (size_t j = 0; j < n; j++) {
    out[j] = i16_add(products[2 * n + j], products[n + j]);
    out[n + j] = i16_add(products[2 * n + j], products[j]);
  }
}

static void combine_levels(karatsuba_vector *out, const karatsuba_matrix *products) {
  for (size_t i = 0; i < 8; i++) {
    vec size1[3], size2[3 * 2], size4[3 * 4], size8[8];
    UNROLLED (size_t third = 0; third < 3; third++) {
      UNROLLED (size_t outer = 0; outer < 3; outer++) {
        UNROLLED (size_t inner = 0; inner < 3; inner++) {
          size1[inner] = products->blocks[third][POSITIONS[outer][inner]].coefficients[i];
        }
        combine(size2 + 2 * outer, size1, 1);
      }
      combine(size4 + 4 * third, size2, 2);
    }
    combine(size8, size4, 4);
    UNROLLED (size_t j = 0; j < 8; j++) out->blocks[j].coefficients[i] = size8[j];
  }
}

void pqs_karatsuba_dot(karatsuba_vector *out, const karatsuba_vector *a, const karatsuba_matrix *b,
                       size_t terms, karatsuba_scratch *scratch) {
  for (size_t third = 0; third < 3; third++) {
    const bool is_sum = third == 2;
    for (size_t term = 0; term < terms; term++) {
      karatsuba_block *const sums = scratch->sums[term];
      if (is_sum) add_halves(sums, &a[term]);
      add_quarters(sums + 4, is_sum ? sums : a[term].blocks + 4 * third);
    }
    for (size_t k = 0; k < 9; k++) {
      const bool is_plain = !is_sum && k < 4;
      const karatsuba_block *first = is_plain ? &a->blocks[4 * third + k] : &scratch->sums[0][k];
      const size_t stride = is_plain ? BLOCKS_IN(*a) : BLOCKS_IN(scratch->sums[0]);
      dot_blocks(&scratch->products.blocks[third][k], first, stride, &b->blocks[third][k],
                 BLOCKS_IN(*b), terms);
    }
  }
  combine_levels(out, &scratch->products);
}
