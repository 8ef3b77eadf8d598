#include "falcon/encode.h"

#include <string.h>

#include "arith/secret.h"
#include "arith/vectors.h"

// The reference takes no larger coefficient in a signature, though the norm would allow some.
enum { MAX_MAGNITUDE = 2047 };

// The low bits of each value, with `lift` added to a negative one. Returns the end of what it
// wrote.
NEVER_INLINE static uint8_t *pack(uint8_t *out, const int16_t *values, size_t n, unsigned bits,
                                  uint32_t lift) {
  uint32_t pending = 0;
  for (size_t i = 0, count = 0; i < n; i++) {
    const uint32_t value =
        (uint32_t)values[i] + (lift & value_barrier((uint32_t)(values[i] >> 15)));
    pending = pending << bits | (value & ((1U << bits) - 1));
    for (count += bits; count >= 8; count -= 8) *out++ = (uint8_t)(pending >> (count - 8));
  }
  return out;
}

// `sign` is the fields' sign bit, or zero if they have none. Returns the end of what it read.
NEVER_INLINE static const uint8_t *unpack(int16_t *values, const uint8_t *in, size_t n,
                                          unsigned bits, uint32_t sign) {
  uint32_t pending = 0;
  for (size_t i = 0, count = 0; i < n; i++) {
    for (; count < bits; count += 8) pending = pending << 8 | *in++;
    count -= bits;
    values[i] = (int16_t)(((pending >> count & ((1U << bits) - 1)) ^ sign) - sign);
  }
  return in;
}

NEVER_INLINE static uint32_t exceeds(const int16_t *a, size_t n, int bound) {
  vec largest = vec_zero();
  for (size_t i = 0; i < n; i += 8) largest = i16_max(largest, i16_abs(vec_load(a + i)));
  return any_bits(i16_greater(largest, i16_splat((int16_t)bound)));
}

uint32_t pqs_falcon_overflows(const int16_t *a, size_t n, unsigned bits) {
  return exceeds(a, n, (1 << (bits - 1)) - 1);
}

void pqs_falcon_encode_public_key(const falcon_parameters *parameters, uint8_t *pk,
                                  const int16_t *h) {
  pk[0] = (uint8_t)(PUBLIC_KEY_HEADER + parameters->log_n);
  pack(pk + 1, h, parameters->n, FALCON_H_BITS, FALCON_Q);
}

bool pqs_falcon_decode_public_key(const falcon_parameters *parameters, int16_t *h,
                                  const uint8_t *pk) {
  unpack(h, pk + 1, parameters->n, FALCON_H_BITS, 0);
  return pk[0] == PUBLIC_KEY_HEADER + parameters->log_n && !exceeds(h, parameters->n, FALCON_Q - 1);
}

void pqs_falcon_encode_private_key(const falcon_parameters *parameters, uint8_t *sk,
                                   const falcon_basis *basis) {
  *sk++ = (uint8_t)(PRIVATE_KEY_HEADER + parameters->log_n);
  sk = pack(sk, basis->f.coefficients, parameters->n, parameters->fg_bits, 0);
  sk = pack(sk, basis->g.coefficients, parameters->n, parameters->fg_bits, 0);
  pack(sk, basis->big_f.coefficients, parameters->n, FALCON_BIG_F_BITS, 0);
}

uint32_t pqs_falcon_decode_private_key(const falcon_parameters *parameters, falcon_basis *basis,
                                       const uint8_t *sk) {
  falcon_poly *const parts[3] = {&basis->f, &basis->g, &basis->big_f};
  uint32_t faults = 0;
  sk++;
  for (size_t i = 0; i < 3; i++) {
    const unsigned bits = i < 2 ? parameters->fg_bits : FALCON_BIG_F_BITS;
    sk = unpack(parts[i]->coefficients, sk, parameters->n, bits, 1U << (bits - 1));
    faults |= pqs_falcon_overflows(parts[i]->coefficients, parameters->n, bits);
  }
  return faults;
}

// A coefficient is its sign, the low seven bits of its magnitude, and the rest in unary: that many
// zeros and a one.
uint32_t pqs_falcon_fits(const int16_t *s, size_t n, size_t length) {
  vec zeros = vec_zero();
  for (size_t i = 0; i < n; i += 8)
    zeros = i16_add(zeros, u16_shift_right(i16_abs(vec_load(s + i)), 7));
  const uint32_t spare_bits =
      (uint32_t)(8 * length - 9 * n) - (uint16_t)i16_first(sum_lanes16(zeros));
  return value_barrier(~(spare_bits | nonzero_mask(exceeds(s, n, MAX_MAGNITUDE))) >> 31);
}

void pqs_falcon_compress(uint8_t *out, size_t length, const int16_t *s, size_t n) {
  memset(out, 0, length);
  uint32_t pending = 0, count = 0;
  for (size_t i = 0; i < n; i++) {
    const uint32_t magnitude = (uint32_t)(s[i] < 0 ? -s[i] : s[i]), unary = (magnitude >> 7) + 1;
    pending = (pending << 8 | (uint32_t)(s[i] < 0) << 7 | (magnitude & 127)) << unary | 1;
    for (count += 8 + unary; count >= 8; count -= 8) {
      *out++ = (uint8_t)(pending >> (count - 8));
    }
  }
  if (count > 0) *out = (uint8_t)(pending << (8 - count));
}

bool pqs_falcon_decompress(int16_t *s, const uint8_t *in, size_t length, size_t n) {
  const uint8_t *const end = in + length;
  // The unread bits stand at the top, with zeros behind them. A coefficient takes at most 24.
  uint64_t window = 0;
  for (size_t i = 0, count = 0; i < n; i++) {
    if (count < 24) {
      for (; count <= 56 && in < end; count += 8) window |= (uint64_t)*in++ << (56 - count);
    }
    const uint32_t high = (uint32_t)__builtin_clzll(window << 8 | 1),
                   top = (uint32_t)(window >> 56);
    const int32_t magnitude = (int32_t)(high << 7 | (top & 127)), negative = (int32_t)(top >> 7);
    // The second is minus zero.
    if (magnitude > MAX_MAGNITUDE || magnitude < negative) return false;
    s[i] = (int16_t)((magnitude ^ -negative) + negative);
    window <<= 9 + high;
    count -= 9 + high;
  }
  while (in < end) window |= *in++;
  return window == 0;
}
