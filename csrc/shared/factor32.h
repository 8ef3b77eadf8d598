// The factors of backend/modular32.h, where the quotient comes from a high half that is not
// doubled.
#pragma once

#include <stdalign.h>
#include <stdint.h>

// A known factor for each lane, with what the back end precomputes for it.
typedef struct {
  alignas(16) int32_t value[4];
  int32_t quotient[4];
} factor32;

// Each lane is given as w and b = floor(w * 2^32 / q), with |w| < q / 2.
// scripts/tables/lanes32.ts writes these.
#define FACTOR32(w0, b0, w1, b1, w2, b2, w3, b3) \
  {                                              \
    {w0, w1, w2, w3}, { b0, b1, b2, b3 }         \
  }
