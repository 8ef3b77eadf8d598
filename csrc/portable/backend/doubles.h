// Two IEEE doubles in a vector. Each operation rounds once, to nearest.
#pragma once

#include "backend/lanes.h"

static inline vec f64_pair(double first, double second) { return (vec){.f64 = {first, second}}; }
static inline double f64_first(vec a) { return a.f64[0]; }
static inline vec f64_add(vec a, vec b) {
  return f64_pair(a.f64[0] + b.f64[0], a.f64[1] + b.f64[1]);
}
static inline vec f64_sub(vec a, vec b) {
  return f64_pair(a.f64[0] - b.f64[0], a.f64[1] - b.f64[1]);
}
static inline vec f64_mul(vec a, vec b) {
  return f64_pair(a.f64[0] * b.f64[0], a.f64[1] * b.f64[1]);
}
static inline vec f64_sqrt(vec a) {
  return f64_pair(__builtin_sqrt(a.f64[0]), __builtin_sqrt(a.f64[1]));
}
