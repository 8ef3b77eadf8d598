// SHA-256 and SHA-512 (FIPS 180-4).
#pragma once

#include "hash/span.h"

// Of one or more parts, joined. The output may overlap them.
void pqs_sha256(uint8_t out[32], const byte_span *parts, size_t count);
void pqs_sha512(uint8_t out[64], const byte_span *parts, size_t count);

// A message that comes in one or more pieces. It begins with a `total` of zero.
typedef struct {
  uint64_t total;
  union {
    uint32_t words32[8];
    uint64_t words64[8];
  };
  uint8_t block[128];
} sha2_stream;

void pqs_sha256_absorb(sha2_stream *stream, const uint8_t *bytes, size_t length);
void pqs_sha512_absorb(sha2_stream *stream, const uint8_t *bytes, size_t length);
void pqs_sha256_finish(sha2_stream *stream, uint8_t out[32]);
void pqs_sha512_finish(sha2_stream *stream, uint8_t out[64]);

// Four messages for SHA-256, or two for SHA-512, that share the whole blocks in `start`. Each has
// one more block, which holds its padding. The blocks lie one after another, and so do the digests.
enum { SHA2_LANES_BYTES = 256 };
void pqs_sha256_finish_lanes(uint8_t *digests, const sha2_stream *start, const uint8_t *blocks);
void pqs_sha512_finish_lanes(uint8_t *digests, const sha2_stream *start, const uint8_t *blocks);
