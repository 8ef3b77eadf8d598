#include "ntruprime/encode.h"

#include <string.h>

#include "arith/pack16.h"
#include "arith/vectors.h"

static vec half_q(const ntruprime_ring *ring) {
  return u16_shift_right(load_field(ring->field).q, 1);
}

void pqs_ntruprime_encode_full(const ntruprime_ring *ring, uint8_t *out, ntruprime_poly *poly) {
  int16_t *c = poly->coefficients;
  const vec offset = half_q(ring);
  FOR_EACH_VECTOR(i, ring->p) { vec_store(c + i, i16_add(vec_load(c + i), offset)); }
  pqs_ntruprime_encode_radix(&ring->full, out, c);
}

// (q - 1) / 2 is a multiple of 3, so it can be added before rounding.
void pqs_ntruprime_encode_rounded(const ntruprime_ring *ring, uint8_t *out, ntruprime_poly *poly) {
  int16_t *c = poly->coefficients;
  const vec offset = half_q(ring);
  FOR_EACH_VECTOR(i, ring->p) { vec_store(c + i, nearest_third(i16_add(vec_load(c + i), offset))); }
  pqs_ntruprime_encode_radix(&ring->rounded, out, c);
}

void pqs_ntruprime_decode_full(const ntruprime_ring *ring, ntruprime_poly *poly,
                               const uint8_t *in) {
  int16_t *c = poly->coefficients;
  const vec offset = half_q(ring);
  pqs_ntruprime_decode_radix(&ring->full, c, in);
  FOR_EACH_VECTOR(i, ring->p) { vec_store(c + i, i16_sub(vec_load(c + i), offset)); }
}

void pqs_ntruprime_decode_rounded(const ntruprime_ring *ring, ntruprime_poly *poly,
                                  const uint8_t *in) {
  int16_t *c = poly->coefficients;
  const vec offset = half_q(ring);
  pqs_ntruprime_decode_radix(&ring->rounded, c, in);
  FOR_EACH_VECTOR(i, ring->p) { vec_store(c + i, i16_sub(triple(vec_load(c + i)), offset)); }
}

// Every p is 1 mod 4, so the last coefficient has a byte to itself.
void pqs_ntruprime_encode_small(size_t p, uint8_t *out, const ntruprime_poly *small) {
  uint8_t bytes[NTRUPRIME_MAX_SMALL_BYTES];
  const vec ones = vec_keep(i16_splat(0x0101));
  for (size_t i = 0; i < p; i += 32) {
    vec v[4];
    load_vectors(v, 4, small->coefficients + i, 1);
    // The low byte of each 16-bit lane collects two fields, and then four.
    vec twos[2];
    UNROLLED (size_t k = 0; k < 2; k++) {
      const vec fields = i8_add(i8_unzip_even(v[2 * k], v[2 * k + 1]), ones);
      twos[k] = vec_or(fields, u16_shift_right(fields, 6));
    }
    const vec joined = i8_unzip_even(twos[0], twos[1]);
    const vec fours = vec_or(joined, u16_shift_right(joined, 4));
    vec_store_half(bytes + i / 4, i8_unzip_even(fours, fours));
  }
  memcpy(out, bytes, p / 4);
  out[p / 4] = (uint8_t)(small->coefficients[p - 1] + 1);
}

void pqs_ntruprime_decode_small(size_t p, ntruprime_poly *small, const uint8_t *in) {
  uint8_t bytes[NTRUPRIME_MAX_SMALL_BYTES] = {0};
  int16_t *c = small->coefficients;
  memcpy(bytes, in, NTRUPRIME_SMALL_BYTES(p));
  pqs_unpack16(c, bytes, (p + 7) & ~(size_t)7, 2);
  FOR_EACH_VECTOR(i, p) {
    const vec field = vec_load(c + i);
    vec_store(c + i, i16_sub(i16_equal(field, vec_zero()), i16_equal(field, i16_splat(2))));
  }
}
