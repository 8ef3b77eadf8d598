// Encoding, decoding and sampling in all six rings against the specification's formulas.
#include "ntruprime.h"
#include "ntruprime/encode.h"
#include "ntruprime/sample.h"

// The specification's Decode. Returns the end of the bytes that it read.
static const uint8_t *decode(uint32_t *out, const uint8_t *in, const uint32_t *ranges, size_t n) {
  enum { HALF = (NTRUPRIME_MAX_P + 1) / 2 };
  if (n == 1) {
    const bool is_wide = ranges[0] > 256;
    out[0] = (in[0] + (is_wide ? 256U * in[1] : 0)) % ranges[0];
    return in + 1 + is_wide;
  }
  uint32_t low[HALF] = {0}, scale[HALF] = {0}, merged[HALF] = {0}, high[HALF] = {0};
  for (size_t i = 0; i < n / 2; i++) {
    merged[i] = ranges[2 * i] * ranges[2 * i + 1];
    for (scale[i] = 1; merged[i] >= 16384; scale[i] *= 256) {
      low[i] += *in++ * scale[i];
      merged[i] = (merged[i] + 255) / 256;
    }
  }
  if (n % 2) merged[n / 2] = ranges[n - 1];
  in = decode(high, in, merged, (n + 1) / 2);
  for (size_t i = 0; i < n / 2; i++) {
    const uint32_t pair = low[i] + scale[i] * high[i];
    out[2 * i] = pair % ranges[2 * i];
    out[2 * i + 1] = pair / ranges[2 * i] % ranges[2 * i + 1];
  }
  if (n % 2) out[n - 1] = high[n / 2];
  return in;
}

// `step` is 1 for the full encoding, and 3 for the rounded one.
static void check_decoding(const ntruprime_ring *ring, const uint8_t *bytes, size_t length,
                           int32_t step, ntruprime_poly *poly) {
  const int32_t q = modulus_of(ring);
  uint32_t ranges[NTRUPRIME_MAX_P] = {0}, expected[NTRUPRIME_MAX_P];
  for (size_t i = 0; i < ring->p; i++) ranges[i] = (uint32_t)((q - 1) / step + 1);
  uint8_t padded[2 * NTRUPRIME_MAX_P] = {0};
  memcpy(padded, bytes, length);
  CHECK(decode(expected, padded, ranges, ring->p) == padded + length);
  random_bytes(poly, sizeof *poly);
  (step == 1 ? pqs_ntruprime_decode_full : pqs_ntruprime_decode_rounded)(ring, poly, bytes);
  for (size_t i = 0; i < ring->p; i++) {
    CHECK(poly->coefficients[i] == step * (int32_t)expected[i] - q / 2);
  }
}

static void check_code(const ntruprime_ring *ring, int32_t step, unsigned trial) {
  const size_t length = step == 1 ? ring->full.bytes : ring->rounded.bytes;
  uint8_t *bytes = allocate(length);
  ntruprime_poly original, poly;
  fill_poly(&original, ring->p, modulus_of(ring) / 2, trial);
  poly = original;
  (step == 1 ? pqs_ntruprime_encode_full : pqs_ntruprime_encode_rounded)(ring, bytes, &poly);
  check_decoding(ring, bytes, length, step, &poly);
  for (size_t i = 0; i < ring->p; i++) {
    CHECK(poly.coefficients[i] ==
          original.coefficients[i] - centred(original.coefficients[i], step));
  }

  // Bytes that no encoder makes: the largest numbers with some bytes raised, and then any at all.
  for (size_t i = 0; i < length; i++) bytes[i] |= next_random() % 2 ? 0xFF : 0;
  check_decoding(ring, bytes, length, step, &poly);
  random_bytes(bytes, length);
  if (trial == 0) memset(bytes, 0xFF, length);
  check_decoding(ring, bytes, length, step, &poly);
  free(bytes);
}

static void check_small(size_t p) {
  uint8_t *bytes = allocate(NTRUPRIME_SMALL_BYTES(p));
  ntruprime_poly small;
  fill_poly(&small, p, 1, 3);
  pqs_ntruprime_encode_small(p, bytes, &small);
  for (size_t i = 0; i < p + 3; i++) {
    CHECK(read_field(bytes, i, 2) == (i < p ? small.coefficients[i] + 1 : 0));
  }
  random_bytes(bytes, NTRUPRIME_SMALL_BYTES(p));
  pqs_ntruprime_decode_small(p, &small, bytes);
  for (size_t i = 0; i < p; i++) {
    const int32_t field = read_field(bytes, i, 2);
    CHECK(small.coefficients[i] == (field == 3 ? 0 : field - 1));
  }
  free(bytes);
}

static void check_sampling(const ntruprime_ring *ring) {
  static const uint32_t EDGES[] = {0,          0xFFFFFFFF, 0x80008000, 0x7FFF7FFF,
                                   0x15555555, 0x15555556, 0x2AAAAAAA, 0x2AAAAAAB};
  static sample_scratch scratch;
  const int32_t q = modulus_of(ring);
  ntruprime_poly uniform, small;
  random_bytes(&scratch, sizeof scratch);
  memcpy(scratch.words, EDGES, sizeof EDGES);
  pqs_ntruprime_sample_uniform(ring, &uniform, &scratch);
  pqs_ntruprime_sample_small(ring->p, &small, &scratch);
  for (size_t i = 0; i < ring->p; i++) {
    const uint32_t word = (uint32_t)scratch.words[i];
    CHECK(uniform.coefficients[i] == residue(word, q) - q / 2);
    CHECK(small.coefficients[i] == (int32_t)((word & 0x3FFFFFFF) * 3 >> 30) - 1);
  }
}

int main(void) {
  for (size_t i = 0; i < RING_COUNT; i++) {
    for (unsigned trial = 0; trial < 40; trial++) {
      check_code(RINGS[i], 1, trial);
      check_code(RINGS[i], 3, trial);
    }
    check_small(RINGS[i]->p);
    check_sampling(RINGS[i]);
  }
}
