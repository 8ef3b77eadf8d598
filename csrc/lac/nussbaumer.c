// Stockham's order: each pass writes to the other buffer, so that input and output are both in
// natural order and every twiddle can be applied by a load. Before a pass, piece k * 4 * stride + j
// is point k of the transform of every (4 * stride)th input from j on.
#include "lac/nussbaumer.h"

#include <string.h>

// y^16 is a square root of -1, so vectors i and i + 2 act as the two parts of a complex number.
ALWAYS_INLINE void butterfly4(lac_piece *out, size_t out_stride, const lac_piece *in,
                              size_t in_stride, size_t exponent) {
  UNROLLED (size_t i = 0; i < 2; i++) {
    vec even[2], odd[2];
    UNROLLED (size_t part = 0; part < 2; part++) {
      const size_t v = i + 2 * part;
      const vec a = load_piece(in, v), c = load_rotated(in + 2 * in_stride, v, 2 * exponent);
      const vec b = load_rotated(in + in_stride, v, exponent);
      const vec d = load_rotated(in + 3 * in_stride, v, 3 * exponent);
      store_piece(out, v, i16_add(i16_add(a, c), i16_add(b, d)));
      store_piece(out + 2 * out_stride, v, i16_sub(i16_add(a, c), i16_add(b, d)));
      even[part] = i16_sub(a, c);
      odd[part] = i16_sub(b, d);
    }
    store_piece(out + out_stride, i, i16_add(even[0], odd[1]));
    store_piece(out + out_stride, i + 2, i16_sub(even[1], odd[0]));
    store_piece(out + 3 * out_stride, i, i16_sub(even[0], odd[1]));
    store_piece(out + 3 * out_stride, i + 2, i16_add(even[1], odd[0]));
  }
}

ALWAYS_INLINE void radix4_pass(lac_piece *out, const lac_piece *in, size_t count, size_t stride) {
  for (size_t first = 0; first < count / 4; first += stride) {
    for (size_t j = 0; j < stride; j++) {
      butterfly4(out + first + j, count / 4, in + 4 * first + j, stride,
                 first * (ORDER_OF_Y / count));
    }
  }
}

// The last four layers of 32 points, from `pieces` to `pieces`.
static void finish32(lac_piece *pieces, lac_piece *spare) {
  radix4_pass(spare, pieces, 32, 4);
  radix4_pass(pieces, spare, 32, 1);
}

void pqs_lac_transform(lac_piece *out, lac_piece *in, size_t count) {
  if (count == 64) {
    radix4_pass(out, in, 64, 16);
    radix4_pass(in, out, 64, 4);
    radix4_pass(out, in, 64, 1);
    return;
  }
  for (size_t j = 0; j < 16; j++) {
    UNROLLED (size_t i = 0; i < PIECE_VECTORS; i++) {
      const vec a = load_piece(&in[j], i), b = load_piece(&in[16 + j], i);
      store_piece(&out[j], i, i16_add(a, b));
      store_piece(&out[16 + j], i, i16_sub(a, b));
    }
  }
  finish32(out, in);
}

void pqs_lac_transform_half(lac_piece *out, lac_piece *in, size_t count) {
  const size_t half_bytes = count / 2 * sizeof *in;
  if (count == 64) {
    memset(in + 32, 0, half_bytes);
    pqs_lac_transform(out, in, count);
    return;
  }
  memcpy(out, in, half_bytes);
  memcpy(out + 16, in, half_bytes);
  finish32(out, in);
}
