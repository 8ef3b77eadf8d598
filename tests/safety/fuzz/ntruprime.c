#include "input.h"
#include "ntruprime/encode.c"
#include "ntruprime/radix.c"

// For check_decoding(), which holds the specification's Decode.
#define main run_kernel_test
#pragma clang diagnostic ignored "-Wreturn-type"
#include "kernels/ntruprime_bytes.c"

static void fuzz(void) {
  const ntruprime_ring *ring = RINGS[take_below(RING_COUNT)];
  const bool is_rounded = take_byte() % 2;
  const size_t length = is_rounded ? ring->rounded.bytes : ring->full.bytes;
  ntruprime_poly *poly = room(sizeof *poly);
  check_decoding(ring, take(length), length, is_rounded ? 3 : 1, poly);

  const uint8_t *bytes = take(NTRUPRIME_SMALL_BYTES(ring->p));
  pqs_ntruprime_decode_small(ring->p, poly, bytes);
  for (size_t i = 0; i < ring->p; i++) {
    const int32_t field = read_field(bytes, i, 2);
    CHECK(poly->coefficients[i] == (field == 3 ? 0 : field - 1));
  }
}
