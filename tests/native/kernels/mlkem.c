// Compression, encoding and rejection sampling against the formulas of FIPS 203.
#include <string.h>

#include "check.h"
#include "mlkem/encode.h"
#include "mlkem/sample.h"

enum { N = MLKEM_N, Q = MLKEM_Q };

static void count_from(int16_t *coefficients, int32_t first) {
  for (int32_t i = 0; i < N; i++) coefficients[i] = (int16_t)(first + i);
}

// Every 16-bit input.
static void check_compression(unsigned d) {
  for (int32_t first = INT16_MIN; first <= INT16_MAX; first += N) {
    poly16 poly;
    uint8_t bytes[MLKEM_POLY_BYTES];
    count_from(poly.coefficients, first);
    pqs_mlkem_compress(bytes, &poly, d);
    pqs_mlkem_decompress(&poly, bytes, d);
    for (int32_t i = 0; i < N; i++) {
      const int32_t compressed = ((residue(first + i, Q) << d) + Q / 2) / Q % (1 << d);
      CHECK(read_field(bytes, (size_t)i, d) == compressed);
      CHECK(poly.coefficients[i] == (compressed * Q + (1 << (d - 1))) >> d);
    }
  }
}

static void check_encoding(void) {
  for (int32_t first = -INT16_MAX; first + N - 1 <= INT16_MAX; first += N - 1) {
    ntt16_element element;
    uint8_t bytes[MLKEM_POLY_BYTES];
    count_from(element.coefficients, first);
    pqs_mlkem_encode(bytes, &element);
    pqs_mlkem_decode(&element, bytes, 1);
    for (int32_t i = 0; i < N; i++) CHECK(element.coefficients[i] == residue(first + i, Q));
  }
}

// From every level of filling, with bytes that make rejections rare or common.
static void check_sampling(size_t filled, uint8_t set_bits) {
  uint8_t block[SHAKE128_RATE + 16];
  random_bytes(block, sizeof block);
  for (size_t i = 0; i < sizeof block; i++) block[i] |= set_bits;
  uint8_t behind[16];
  random_bytes(behind, sizeof behind);
  int16_t *coefficients = allocate(sizeof(ntt16_element) + sizeof behind);
  memcpy(coefficients + N, behind, sizeof behind);
  const size_t total = pqs_mlkem_sample_block(coefficients, filled, block);
  for (size_t i = 0; i < SHAKE128_RATE * 2 / 3 && filled < N; i++) {
    const int32_t candidate = read_field(block, i, 12);
    if (candidate < Q) CHECK(coefficients[filled++] == candidate);
  }
  CHECK(filled < N ? total == filled : total >= N);
  CHECK(memcmp(coefficients + N, behind, sizeof behind) == 0);
  free(coefficients);
}

int main(void) {
  for (unsigned d = 1; d <= 11; d++) check_compression(d);
  check_encoding();
  for (size_t filled = 0; filled < N; filled++) {
    check_sampling(filled, 0x00);
    check_sampling(filled, 0xCC);
    check_sampling(filled, 0xFF);
  }
}
