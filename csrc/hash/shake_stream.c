#include "hash/shake_stream.h"

#include <assert.h>
#include <string.h>

#include "backend/compiler.h"
#include "hash/sha3.h"
#include "levels.h"

static void add_byte(shake256_stream *stream, size_t position, uint64_t byte) {
  stream->words[position / 8 * 2] ^= byte << 8 * (position % 8);
}

static void add_word(shake256_stream *stream, size_t position, const uint8_t *bytes) {
  uint64_t word = 0;
  memcpy(&word, bytes, 8);
  stream->words[position / 4] ^= word;
}

void pqs_shake256_absorb(shake256_stream *stream, const uint8_t *bytes, size_t length) {
  size_t position = (size_t)stream->position;
  while (length > 0) {
    size_t step = 1;
    if (position == 0 && length >= SHAKE256_RATE) {
      UNROLLED (size_t i = 0; i < SHAKE256_RATE; i += 8) add_word(stream, i, bytes + i);
      step = SHAKE256_RATE;
    } else if (position % 8 == 0 && length >= 8) {
      add_word(stream, position, bytes);
      step = 8;
    } else {
      add_byte(stream, position, *bytes);
    }
    bytes += step;
    length -= step;
    position += step;
    if (position == SHAKE256_RATE) {
      pqs_keccak_permute(stream->words, 2);
      position = 0;
    }
  }
  stream->position = position;
}

void pqs_shake256_end(shake256_stream *stream) {
  add_byte(stream, (size_t)stream->position, SHAKE256 >> 8);
  add_byte(stream, SHAKE256_RATE - 1, 0x80);
  stream->position = SHAKE256_RATE;
}

void pqs_shake256_squeeze(shake256_stream *stream, void *out, size_t length) {
  assert(length % 8 == 0);
  size_t position = (size_t)stream->position;
  for (size_t i = 0; i < length; i += 8, position += 8) {
    if (position == SHAKE256_RATE) {
      pqs_keccak_permute(stream->words, 2);
      position = 0;
    }
    memcpy((uint8_t *)out + i, &stream->words[position / 4], 8);
  }
  stream->position = position;
}

void pqs_shake256_finish(shake256_stream *stream, uint8_t *out, size_t length) {
  pqs_shake256_end(stream);
  pqs_shake256_squeeze(stream, out, length);
}

DEFINE_RECORD(shake256_methods, shake256, .absorb = pqs_shake256_absorb,
              .finish = pqs_shake256_finish);
