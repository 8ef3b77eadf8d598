// Hashes that JavaScript calls directly, for fingerprints of keys and around hybrid KEMs. It clears
// the stack afterwards. Each writes the first `length` bytes of its result.
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef void exported_hash(uint8_t *output, size_t length, const uint8_t *input,
                           size_t input_length);

exported_hash pqs_hash_sha3_256, pqs_hash_shake256, pqs_hash_sha512;

// For a module that has no batches of hashes. `length` is a multiple of 8.
exported_hash pqs_hash_shake256_alone;
