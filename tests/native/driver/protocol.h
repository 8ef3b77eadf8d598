// A request on standard input, and a reply on standard output, is a list of fields: each is a
// 32-bit length and then that many bytes. tests/support/native/driver.js is the other end.
#pragma once

#include <stdbool.h>
#include <string.h>

#include "check.h"

enum { MAX_BUFFERS = 32 };

static void *request_buffers[MAX_BUFFERS];
static size_t request_buffer_count;

// Zeroed memory that lasts until the reply is sent.
static inline uint8_t *request_buffer(size_t bytes) {
  CHECK(request_buffer_count < MAX_BUFFERS);
  return request_buffers[request_buffer_count++] = allocate(bytes);
}

// The end of the input ends the program.
static inline uint8_t *read_any_field(size_t *length) {
  uint32_t size = 0;
  if (fread(&size, sizeof size, 1, stdin) != 1) exit(EXIT_SUCCESS);
  uint8_t *field = request_buffer(size);
  CHECK(fread(field, 1, size, stdin) == size);
  *length = size;
  return field;
}

static inline uint8_t *read_bytes(size_t expected_length) {
  size_t length = 0;
  uint8_t *field = read_any_field(&length);
  CHECK(length == expected_length);
  return field;
}

static inline const char *read_text(void) {
  size_t length = 0;
  const uint8_t *field = read_any_field(&length);
  return memcpy(request_buffer(length + 1), field, length);
}

static inline void write_bytes(const void *bytes, size_t length) {
  const uint32_t size = (uint32_t)length;
  CHECK(fwrite(&size, sizeof size, 1, stdout) == 1 && fwrite(bytes, 1, length, stdout) == length);
}

static inline void write_number(size_t number) { write_bytes(&(uint32_t){(uint32_t)number}, 4); }

static inline void finish_reply(void) {
  CHECK(fflush(stdout) == 0);
  while (request_buffer_count) free(request_buffers[--request_buffer_count]);
}

enum { DIRT = 0xA5 };

static inline uint8_t *dirty_buffer(size_t bytes) {
  return memset(request_buffer(bytes), DIRT, bytes);
}

// A call must leave each byte either wiped or untouched.
static inline void check_wiped(const uint8_t *workspace, size_t bytes) {
  for (size_t i = 0; i < bytes; i++) CHECK(workspace[i] == 0 || workspace[i] == DIRT);
}
