// A polynomial is 64 vectors. The three outer layers are merged over eight vectors that lie eight
// apart, and the five inner layers over eight adjacent vectors, so each is loaded only twice.
#include "arith/ntt32.h"

#include "arith/bounds.h"
#include "arith/butterflies32.h"
#include "arith/vectors.h"

enum { LANE_TWIDDLES = 64 };

static void forward_outer_layers(const ntt32_ring *ring, int32_t *out, const int32_t *in) {
  const vec q = vec_load(ring->modulus.q);
  for (size_t column = 0; column < 8; column++) {
    vec v[8];
    load_vectors(v, 8, in + 4 * column, 8);
    UNROLLED (size_t depth = 0; depth < 3; depth++)
      forward_layer32(v, 8, ring->twiddles, 1, depth, q);
    store_vectors(out + 4 * column, 8, v, 8);
  }
}

static void forward_inner_layers(const ntt32_ring *ring, int32_t *coefficients) {
  const vec q = vec_load(ring->modulus.q);
  for (size_t block = 0; block < 8; block++) {
    const factor32 *lane_twiddles = &ring->twiddles[LANE_TWIDDLES + 8 * block];
    vec v[8];
    load_vectors(v, 8, coefficients + 32 * block, 1);
    UNROLLED (size_t depth = 0; depth < 3; depth++)
      forward_layer32(v, 8, ring->twiddles, 8 + block, depth, q);
    UNROLLED (size_t layer = 0; layer < 2; layer++) {
      UNROLLED (size_t i = 0; i < 8; i += 2) {
        riffle32(&v[i]);
        forward_butterfly32(&v[i], &v[i + 1], &lane_twiddles[i + layer], q);
      }
    }
    UNROLLED (size_t i = 0; i < 8; i += 2) riffle32(&v[i]);
    store_vectors(coefficients + 32 * block, 1, v, 8);
  }
}

void pqs_ntt32_forward(const ntt32_ring *ring, ntt32_element *out, const poly32 *in) {
  ASSERT_BOUND32(in->coefficients, NTT32_N, NTT32_INPUT_BOUND * ring->modulus.q[0]);
  ring = keep_in_memory(ring);
  forward_outer_layers(ring, out->coefficients, in->coefficients);
  forward_inner_layers(ring, out->coefficients);
  ASSERT_BOUND32(out->coefficients, NTT32_N, NTT32_FORWARD_BOUND * ring->modulus.q[0]);
}

// Four vectors at a time share the loop over the terms, and hide each other's latency.
void pqs_ntt32_dot(const ntt32_ring *ring, ntt32_element *out, const ntt32_element *a,
                   const ntt32_element *b, size_t terms) {
  assert(terms >= 1);
  ring = keep_in_memory(ring);
  const vec q = vec_load(ring->modulus.q), q_inverse = vec_load(ring->modulus.q_inverse);
  for (size_t i = 0; i < NTT32_N; i += 16) {
    vec left[4], right[4];
    wide32 sums[4];
    load_vectors(left, 4, a->coefficients + i, 1);
    load_vectors(right, 4, b->coefficients + i, 1);
    UNROLLED (size_t j = 0; j < 4; j++) sums[j] = wide32_mul(left[j], right[j]);
    for (size_t term = 1; term < terms; term++) {
      UNROLLED (size_t j = 0; j < 4; j++) {
        sums[j] = wide32_mul_add(sums[j], vec_load(a[term].coefficients + i + 4 * j),
                                 vec_load(b[term].coefficients + i + 4 * j));
      }
    }
    UNROLLED (size_t j = 0; j < 4; j++)
      vec_store(out->coefficients + i + 4 * j, mod32_reduce_wide(sums[j], q_inverse, q));
  }
}

// With the forward twiddles, these butterflies invert the transform at the inverses of the roots.
// Those are the same roots in reverse order, so reading the input backwards saves a second table.
//
// Five layers of sums reach 64q in the first vector, which is reduced. The second is a sum of four
// products, so none ends above 8q.
static void inverse_inner_layers(const ntt32_ring *ring, int32_t *out, const int32_t *in) {
  static const uint8_t REVERSED[16] = {12, 13, 14, 15, 8, 9, 10, 11, 4, 5, 6, 7, 0, 1, 2, 3};
  const vec q = vec_load(ring->modulus.q), reversed = vec_load(keep_in_memory(REVERSED));
  for (size_t block = 0; block < 8; block++) {
    const factor32 *lane_twiddles = &ring->twiddles[LANE_TWIDDLES + 8 * block];
    vec v[8];
    UNROLLED (size_t i = 0; i < 8; i++)
      v[i] = u8_lookup(vec_load(in + 32 * (7 - block) + 4 * (7 - i)), reversed);
    UNROLLED (size_t i = 0; i < 8; i += 2) unriffle32(&v[i]);
    UNROLLED (size_t layer = 0; layer < 2; layer++) {
      UNROLLED (size_t i = 0; i < 8; i += 2) {
        inverse_butterfly32(&v[i], &v[i + 1], &lane_twiddles[i + 1 - layer], q);
        unriffle32(&v[i]);
      }
    }
    UNROLLED (size_t layer = 0; layer < 3; layer++)
      inverse_layer32(v, 8, ring->twiddles, 8 + block, 2 - layer, q);
    v[0] = mod32_mul(v[0], &ring->modulus.one, q);
    store_vectors(out + 32 * block, 1, v, 8);
  }
}

// Three layers of sums reach 64q again. The scale makes products of them too.
static void inverse_outer_layers(const ntt32_ring *ring, int32_t *coefficients) {
  const vec q = vec_load(ring->modulus.q);
  for (size_t column = 0; column < 8; column++) {
    vec v[8];
    load_vectors(v, 8, coefficients + 4 * column, 8);
    inverse_layer32(v, 8, ring->twiddles, 1, 2, q);
    inverse_layer32(v, 8, ring->twiddles, 1, 1, q);
    UNROLLED (size_t i = 0; i < 4; i++) {
      inverse_butterfly32(&v[i], &v[i + 4], &ring->scaled_twiddle, q);
      v[i] = mod32_mul(v[i], &ring->scale, q);
    }
    UNROLLED (size_t i = 0; i < 8; i++) v[i] = mod32_settle(v[i], q);
    store_vectors(coefficients + 4 * column, 8, v, 8);
  }
}

void pqs_ntt32_inverse(const ntt32_ring *ring, poly32 *out, const ntt32_element *in) {
  ASSERT_BOUND32(in->coefficients, NTT32_N, NTT32_PRODUCT_BOUND * ring->modulus.q[0]);
  ring = keep_in_memory(ring);
  inverse_inner_layers(ring, out->coefficients, in->coefficients);
  inverse_outer_layers(ring, out->coefficients);
  assert(within32(out->coefficients, NTT32_N, 0, ring->modulus.q[0] - 1));
}
