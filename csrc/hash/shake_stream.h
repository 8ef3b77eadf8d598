// SHAKE-256 of a message that comes in pieces. A zeroed record is an empty message.
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
  uint64_t words[100];  // A state and its scratch, at a stride of 2.
  uint64_t position;    // in the current block
} shake256_stream;

void pqs_shake256_absorb(shake256_stream *stream, const uint8_t *bytes, size_t length);

// After the end of the message, the output can be read in pieces. Their lengths are multiples of 8.
void pqs_shake256_end(shake256_stream *stream);
void pqs_shake256_squeeze(shake256_stream *stream, void *out, size_t length);

// Both at once.
void pqs_shake256_finish(shake256_stream *stream, uint8_t *out, size_t length);

// For the public functions, which must pick a level. See levels.h.
typedef struct shake256_methods {
  void (*absorb)(shake256_stream *stream, const uint8_t *bytes, size_t length);
  void (*finish)(shake256_stream *stream, uint8_t *out, size_t length);
  const struct shake256_methods *fallback;
} shake256_methods;

extern const shake256_methods pqs_shake256;
