// Complex numbers of two doubles, the real part first, and doubles handled without a branch.
#pragma once

#include <assert.h>
#include <float.h>
#include <string.h>

#include "backend/compiler.h"
#include "backend/doubles.h"
#include "backend/shuffles.h"

static_assert(FLT_EVAL_METHOD == 0,
              "Falcon needs doubles without excess precision, such as SSE2's");

typedef vec complex64;

static inline vec f64_splat(double a) { return f64_pair(a, a); }
static inline complex64 swap_parts(complex64 a) { return vec_window(a, a, 8); }
static inline double real_part(complex64 a) { return f64_first(a); }
static inline double imaginary_part(complex64 a) { return f64_first(i64_zip_high(a, a)); }
static inline complex64 scaled(complex64 a, double factor) { return f64_mul(a, f64_splat(factor)); }

// The sign bit of the imaginary part. A loop makes it once, and passes it to what follows.
static inline vec keep_sign(void) { return vec_keep(f64_pair(0.0, -0.0)); }

static inline complex64 conjugate(complex64 a, vec sign) { return vec_xor(a, sign); }
static inline complex64 times_i(complex64 a, vec sign) { return swap_parts(conjugate(a, sign)); }

static inline complex64 complex_mul(complex64 a, complex64 b, vec sign) {
  return f64_add(f64_mul(a, i64_zip_low(b, b)), f64_mul(times_i(a, sign), i64_zip_high(b, b)));
}

static inline double squared_magnitude(complex64 a) {
  const vec squares = f64_mul(a, a);
  return real_part(squares) + imaginary_part(squares);
}

static inline uint64_t bits_of(double a) {
  uint64_t bits = 0;
  memcpy(&bits, &a, sizeof bits);
  return bits;
}

// 1 if a < b, and otherwise 0. Without the barrier, LLVM makes a comparison and a select of it.
static inline uint32_t is_below(double a, double b) {
  return value_barrier((uint32_t)(bits_of(a - b) >> 32)) >> 31;
}

// The nearest integer, for |a| < 2^51. In this sum the last bit of the mantissa is worth 1. A cast
// would not do: engines test it for overflow.
static inline int64_t nearest_integer(double a) {
  const double shift = 0x1.8p52;
  return (int64_t)(bits_of(a + shift) - bits_of(shift));
}

// For |a| < 2^31.
static inline int32_t floor_of(double a) {
  const int32_t nearest = (int32_t)nearest_integer(a);
  return nearest - (int32_t)is_below(a, nearest);
}
