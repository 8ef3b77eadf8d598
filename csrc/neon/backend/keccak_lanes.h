// See portable/backend/keccak_lanes.h.
#pragma once

#include "backend/compiler.h"
#include "backend/lanes.h"
#include "shared/keccak_forms.h"

static inline keccak_form wide_keccak_form(void) { return IN_REGISTERS; }

// It has a file of its own, so that the compiler does not know its value.
extern const uint64_t pqs_hidden_zero;

// A plain rotation competes with the logic around it for the A72's two simple pipelines, while an
// XOR with a rotated operand goes to a third. The barrier keeps that XOR apart from the caller's.
static inline uint64_t scalar_rotate_left(uint64_t a, unsigned count) {
  uint64_t result = pqs_hidden_zero ^ (a << count | a >> (64 - count));
  __asm__("" : "+r"(result));
  return result;
}

#ifndef __ARM_FEATURE_SHA3
enum { SCALAR_LANES = 0, MOST_STATES_APART = 1 };

static inline keccak_form scalar_keccak_form(void) { return IN_REGISTERS; }

#include "shared/keccak_pair_lanes.h"

#else
// The large cores that have these instructions also rotate an operand for free, and are wide enough
// to run two scalar states in the time of the vector pair.
enum { WIDE_LANES = 2, SCALAR_LANES = 2, MOST_STATES_APART = 2 };

static inline keccak_form scalar_keccak_form(void) { return ROTATING_LATE; }

typedef uint64x2_t wide MAY_ALIAS;

static inline wide wide_splat(uint64_t a) { return vdupq_n_u64(a); }
// On a Neoverse core the SHA-3 instructions share one of four pipelines. The barrier keeps two XORs
// from becoming an EOR3, so that the other three take some of the work.
static inline wide wide_xor(wide a, wide b) {
  wide result = a ^ b;
  __asm__("" : "+w"(result));
  return result;
}
static inline wide wide_and_not(wide a, wide b) { return a & ~b; }
static inline wide wide_xor_rotated(wide a, wide b) { return vrax1q_u64(a, b); }

// Compilers find BCAX themselves, but GCC 12 does not find XAR. Clang refuses the intrinsic a
// count that is constant only after unrolling.
ALWAYS_INLINE wide wide_xor_then_rotate(wide a, wide b, unsigned count) {
#ifndef __clang__
  if (__builtin_constant_p(count)) return vxarq_u64(a, b, (int)(64 - count));
#endif
  return (a ^ b) << count | (a ^ b) >> (64 - count);
}
#endif
