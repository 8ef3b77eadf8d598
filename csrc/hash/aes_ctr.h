// AES-256 in counter mode (FIPS 197), by the processor's instructions or else bitsliced. No table
// is indexed by a secret.
#pragma once

#include <stddef.h>
#include <stdint.h>

// The keystream from an all-zero, big-endian counter block, for a length up to 2^20. The output may
// overlap the key.
void pqs_aes256_ctr(uint8_t *out, size_t length, const uint8_t key[32]);
