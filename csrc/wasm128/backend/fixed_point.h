// See portable/backend/fixed_point.h. WebAssembly has none of these, so each takes several steps.
#pragma once

#include "shared/fixed_point_in_steps.h"

static inline vec i16_mul_high_doubled(vec a, vec b) {
  return wasm_i16x8_narrow_i32x4(i32_shift_right(wasm_i32x4_extmul_low_i16x8(a, b), 15),
                                 i32_shift_right(wasm_i32x4_extmul_high_i16x8(a, b), 15));
}
