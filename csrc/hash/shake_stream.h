// SHAKE-256 of a message that comes in pieces. A zeroed record is an empty message.
#pragma once

#include "hash/keccak.h"

typedef struct {
  uint64_t words[KECCAK_PAIR_WORDS];  // The even ones, as pqs_keccak_permute() wants them.
  uint64_t position;                  // in the current block
} shake256_stream;

void pqs_shake256_absorb(shake256_stream *stream, const uint8_t *bytes, size_t length);

// Ends the message. `length` is a multiple of 8, and at most one block.
void pqs_shake256_finish(shake256_stream *stream, uint8_t *out, size_t length);
