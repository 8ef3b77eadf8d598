// See portable/backend/pairs16.h. As one shuffle, each would cost an x64 engine two masks.
#pragma once

#include "backend/shuffles.h"

static inline vec i16_pair_even(vec a, vec b) {
  return i32_unzip_even(vec_keep(i16_zip_low(a, b)), vec_keep(i16_zip_high(a, b)));
}

static inline vec i16_pair_odd(vec a, vec b) {
  return i32_unzip_odd(vec_keep(i16_zip_low(a, b)), vec_keep(i16_zip_high(a, b)));
}
