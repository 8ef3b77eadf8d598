#include "hash/exported.h"

#include <string.h>

#include "hash/sha2.h"
#include "hash/sha3.h"
#include "hash/shake_stream.h"

void pqs_hash_sha3_256(uint8_t *output, size_t length, const uint8_t *input, size_t input_length) {
  sha3(SHA3_256, output, length, input, input_length);
}

void pqs_hash_shake256(uint8_t *output, size_t length, const uint8_t *input, size_t input_length) {
  sha3(SHAKE256, output, length, input, input_length);
}

void pqs_hash_sha512(uint8_t *output, size_t length, const uint8_t *input, size_t input_length) {
  uint8_t digest[64];
  pqs_sha512(digest, &(byte_span){input, input_length}, 1);
  memcpy(output, digest, length);
}

void pqs_hash_shake256_alone(uint8_t *output, size_t length, const uint8_t *input,
                             size_t input_length) {
  shake256_stream stream = {0};
  pqs_shake256_absorb(&stream, input, input_length);
  pqs_shake256_finish(&stream, output, length);
}
