#include "mlkem/encode.h"

#include "arith/pack16.h"
#include "arith/vectors.h"

NEVER_INLINE void pqs_mlkem_encode(uint8_t out[MLKEM_POLY_BYTES], ntt16_element *element) {
  const modulus16 *modulus = &pqs_mlkem_ring.modulus;
  const vec q = vec_keep(vec_load(modulus->q)),
            reciprocal = vec_keep(vec_load(modulus->reciprocal));
  for (size_t i = 0; i < MLKEM_N; i += 8) {
    int16_t *lanes = element->coefficients + i;
    vec_store(lanes, canonical16(vec_load(lanes), reciprocal, q));
  }
  pqs_pack16(out, element->coefficients, MLKEM_N, 12);
}

NEVER_INLINE void pqs_mlkem_decode(ntt16_element *out, const uint8_t *in, size_t count) {
  for (size_t i = 0; i < count; i++) {
    pqs_unpack16(out[i].coefficients, in + MLKEM_POLY_BYTES * i, MLKEM_N, 12);
  }
}

bool pqs_mlkem_is_reduced(const ntt16_element *element) {
  vec largest = vec_zero();
  for (size_t i = 0; i < MLKEM_N; i += 8) {
    largest = i16_max(largest, vec_load(element->coefficients + i));
  }
  return i16_sign_bits(i16_greater(largest, i16_splat(MLKEM_Q - 1))) == 0;
}

// Compress_d(x) = round(x * 2^d / q) mod 2^d is the same for every representative x, so x needs no
// reduction. A Barrett estimate of the quotient leaves a remainder of at most q, and is off by one
// just when that remainder is beyond q / 2.
NEVER_INLINE void pqs_mlkem_compress(uint8_t *out, poly16 *poly, unsigned d) {
  enum { SCALED_RECIPROCAL = (1 << 27) / MLKEM_Q };
  const vec ratio =
      i16_splat((int16_t)(((SCALED_RECIPROCAL >> (11 - d)) + 1) >> 1));  // 2^(15+d) / q
  const vec power = i16_splat((int16_t)(1 << d)), field = i16_splat((int16_t)((1 << d) - 1));
  const vec q = vec_keep(i16_splat(MLKEM_Q));
  const vec half = vec_keep(i16_splat(MLKEM_Q / 2)), minus_half = vec_keep(i16_splat(-MLKEM_Q / 2));
  for (size_t i = 0; i < MLKEM_N; i += 32) {
    vec v[4];
    load_vectors(v, 4, poly->coefficients + i, 1);
    UNROLLED (size_t j = 0; j < 4; j++) {
      const vec x = v[j], estimate = i16_mul_round(x, ratio);
      const vec remainder = i16_sub(i16_mul(x, power), i16_mul(estimate, q));
      const vec error = i16_sub(i16_greater(remainder, half), i16_greater(minus_half, remainder));
      v[j] = vec_and(i16_sub(estimate, error), field);
    }
    store_vectors(poly->coefficients + i, 1, v, 4);
  }
  pqs_pack16(out, poly->coefficients, MLKEM_N, d);
}

NEVER_INLINE void pqs_mlkem_decompress(poly16 *out, const uint8_t *in, unsigned d) {
  const vec to_fraction = i16_splat((int16_t)(1 << (15 - d))), q = vec_keep(i16_splat(MLKEM_Q));
  pqs_unpack16(out->coefficients, in, MLKEM_N, d);
  for (size_t i = 0; i < MLKEM_N; i += 8) {
    int16_t *lanes = out->coefficients + i;
    vec_store(lanes, i16_mul_round(i16_mul(vec_load(lanes), to_fraction), q));
  }
}
