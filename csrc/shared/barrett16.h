// The Barrett half of backend/modular16.h, for a target without multiply-subtract.
#pragma once

#include "backend/lanes.h"

static inline vec mod16_reduce(vec a, vec reciprocal, vec q) {
  return i16_sub(a, i16_mul(i16_mul_round(a, reciprocal), q));
}

static inline vec mod16_mul(vec a, vec w, vec quotient, vec q) {
  return i16_sub(i16_mul(a, w), i16_mul(i16_mul_round(a, quotient), q));
}
