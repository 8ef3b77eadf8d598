// All of backend/doubles.h but the square root, through the vector types of GCC and Clang.
#pragma once

#include "backend/lanes.h"

typedef double two_doubles __attribute__((vector_size(16)));

static inline vec f64_pair(double first, double second) {
  return (vec)(two_doubles){first, second};
}
static inline double f64_first(vec a) { return ((two_doubles)a)[0]; }
static inline vec f64_add(vec a, vec b) { return (vec)((two_doubles)a + (two_doubles)b); }
static inline vec f64_sub(vec a, vec b) { return (vec)((two_doubles)a - (two_doubles)b); }
static inline vec f64_mul(vec a, vec b) { return (vec)((two_doubles)a * (two_doubles)b); }
