// Sums of products of adjacent 16-bit lanes, in four 32-bit lanes. Start with dot16(), continue
// with dot16_add() and finish with dot16_total(): Neon then adds neighbours once, not at every
// step.
#pragma once

#include "backend/lanes.h"

typedef vec dot16_sum;

LANEWISE(dot16, (vec a, vec b), 32,
         (int64_t)a.i16[2 * i] * b.i16[2 * i] + (int64_t)a.i16[2 * i + 1] * b.i16[2 * i + 1])
static inline dot16_sum dot16_add(dot16_sum sum, vec a, vec b) { return i32_add(sum, dot16(a, b)); }
static inline vec dot16_total(dot16_sum sum) { return sum; }
