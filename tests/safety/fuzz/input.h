// A libFuzzer target includes this header and the .c files of its decoders, which gives it their
// coverage, and defines fuzz().
#pragma once

#include <stdbool.h>
#include <string.h>

#include "check.h"

static void fuzz(void);

enum { MAX_BUFFERS = 16 };

static const uint8_t *input;
static size_t input_length, input_position;
static void *buffers[MAX_BUFFERS];
static size_t buffer_count;

// The input repeats, so that short ones reach whole keys and runs of extreme values.
static inline uint8_t take_byte(void) { return input[input_position++ % input_length]; }

static inline size_t take_below(size_t limit) {
  const size_t low = take_byte();
  return (low | (size_t)take_byte() << 8) % limit;
}

// Exactly this much memory, until the end of the run.
static inline void *room(size_t bytes) {
  CHECK(buffer_count < MAX_BUFFERS);
  return buffers[buffer_count++] = allocate(bytes);
}

static inline void *take(size_t bytes) {
  uint8_t *copy = room(bytes);
  for (size_t i = 0; i < bytes; i++) copy[i] = take_byte();
  return copy;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  if (size == 0) return 0;
  input = data, input_length = size, input_position = 0;
  fuzz();
  while (buffer_count) free(buffers[--buffer_count]);
  return 0;
}
