// See portable/backend/compiler.h.
#pragma once

#include <stdbool.h>
#include <wasm_simd128.h>

#include "gnu_compiler.h"

enum { VECTOR_REGISTERS = 16, CLEARS_OWN_STACK = 0 };

// One module serves x64 and arm64. WebAssembly leaves the sign of a new NaN to the processor, and
// only x86 sets it. The volatile load keeps the engine from working this out ahead of time.
static inline bool has_32_registers(void) {
  static const float INFINITE[4] = {__builtin_inff()};
  const v128_t infinity = *(const volatile v128_t *)INFINITE;
  return wasm_i32x4_extract_lane(wasm_f32x4_sub(infinity, infinity), 0) >= 0;
}

static inline uint64_t scalar_rotate_left(uint64_t a, unsigned count) {
  return a << count | a >> (64 - count);
}
