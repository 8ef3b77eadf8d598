// Brings the lanes of two vectors together for dot16().
#pragma once

#include "backend/lanes.h"

// a0 b0 a2 b2 ... and a1 b1 a3 b3 ..., which is the order that mod16_reduce_wide() undoes.
LANEWISE(i16_pair_even, (vec a, vec b), 16, (i % 2 ? b : a).u16[i & 6])
LANEWISE(i16_pair_odd, (vec a, vec b), 16, (i % 2 ? b : a).u16[i | 1])
