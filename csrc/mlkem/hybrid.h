// The hashes that X-Wing and HPKE put around ML-KEM. JavaScript calls them, and clears the stack.
#pragma once

#include <stddef.h>
#include <stdint.h>

void pqs_hybrid_sha3_256(uint8_t *output, size_t length, const uint8_t *input, size_t input_length);
void pqs_hybrid_shake256(uint8_t *output, size_t length, const uint8_t *input, size_t input_length);
