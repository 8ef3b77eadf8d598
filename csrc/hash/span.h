#pragma once

#include <stddef.h>
#include <stdint.h>

// One part of a message.
typedef struct {
  const uint8_t *bytes;
  size_t length;
} byte_span;
