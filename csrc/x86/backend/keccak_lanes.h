// See portable/backend/keccak_lanes.h.
#pragma once

#include "backend/compiler.h"
#include "backend/lanes.h"
#include "shared/keccak_forms.h"

#if defined(__AVX512VL__)
// With rotations and three-way logic, eight states take no longer than a scalar one.
enum { WIDE_LANES = 8, MOST_STATES_APART = 0 };
#elif defined(__AVX2__)
enum { WIDE_LANES = 4, MOST_STATES_APART = 1 };
#else
enum { WIDE_LANES = 2, MOST_STATES_APART = 1 };
#endif

enum { SCALAR_LANES = 0 };

static inline keccak_form wide_keccak_form(void) {
  return VECTOR_REGISTERS == 32 ? IN_REGISTERS : IN_MEMORY;
}

static inline keccak_form scalar_keccak_form(void) {
#ifdef __BMI__
  return IN_REGISTERS;
#else
  return IN_MEMORY;
#endif
}

static inline uint64_t scalar_rotate_left(uint64_t a, unsigned count) {
  return a << count | a >> (64 - count);
}

typedef uint64_t wide __attribute__((vector_size(8 * WIDE_LANES))) MAY_ALIAS;

static inline wide wide_splat(uint64_t a) { return (wide){0} + a; }
static inline wide wide_xor(wide a, wide b) { return a ^ b; }
static inline wide wide_and_not(wide a, wide b) { return a & ~b; }
static inline wide wide_rotate_left(wide a, unsigned count) {
  return a << count | a >> (64 - count);
}
static inline wide wide_xor_rotated(wide a, wide b) { return a ^ wide_rotate_left(b, 1); }
static inline wide wide_xor_then_rotate(wide a, wide b, unsigned count) {
  return wide_rotate_left(a ^ b, count);
}
