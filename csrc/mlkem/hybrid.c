#include "mlkem/hybrid.h"

#include "hash/sha3.h"

void pqs_hybrid_sha3_256(uint8_t *output, size_t length, const uint8_t *input,
                         size_t input_length) {
  sha3(SHA3_256, output, length, input, input_length);
}

void pqs_hybrid_shake256(uint8_t *output, size_t length, const uint8_t *input,
                         size_t input_length) {
  sha3(SHAKE256, output, length, input, input_length);
}
