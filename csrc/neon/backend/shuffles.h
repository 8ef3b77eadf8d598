// See portable/backend/shuffles.h.
#pragma once

#include "backend/lanes.h"

#define ZIP_OPERATIONS(n, type)             \
  BINARY(i##n##_zip_low, type, vzip1q_s##n) \
  BINARY(i##n##_zip_high, type, vzip2q_s##n)
#define UNZIP_OPERATIONS(n, type)              \
  BINARY(i##n##_unzip_even, type, vuzp1q_s##n) \
  BINARY(i##n##_unzip_odd, type, vuzp2q_s##n)
ZIP_OPERATIONS(8, int8x16_t)
ZIP_OPERATIONS(16, int16x8_t)
ZIP_OPERATIONS(32, int32x4_t)
ZIP_OPERATIONS(64, int64x2_t)
UNZIP_OPERATIONS(8, int8x16_t)
UNZIP_OPERATIONS(16, int16x8_t)
UNZIP_OPERATIONS(32, int32x4_t)

static inline vec i8_widen_low(vec a) { return vmovl_s8(vget_low_s8((int8x16_t)a)); }
static inline vec i16_widen_low(vec a) { return (vec)vmovl_s16(vget_low_s16(a)); }
UNARY(i8_widen_high, int8x16_t, vmovl_high_s8)
UNARY(i16_widen_high, vec, vmovl_high_s16)

UNARY(i16_swap_pairs, vec, vrev32q_s16)

#define vec_window(a, b, offset) ((vec)vextq_u8((uint8x16_t)(a), (uint8x16_t)(b), offset))

BINARY(u8_lookup, uint8x16_t, vqtbl1q_u8)
