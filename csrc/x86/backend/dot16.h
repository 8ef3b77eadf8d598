// See portable/backend/dot16.h.
#pragma once

#include "backend/lanes.h"

typedef vec dot16_sum;

BINARY(dot16, _mm_madd_epi16)
static inline dot16_sum dot16_add(dot16_sum sum, vec a, vec b) { return i32_add(sum, dot16(a, b)); }
static inline vec dot16_total(dot16_sum sum) { return sum; }
