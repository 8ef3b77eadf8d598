// See portable/backend/pairs16.h.
#pragma once

#include "backend/lanes.h"

BINARY(i16_pair_even, vec, vtrn1q_s16)
BINARY(i16_pair_odd, vec, vtrn2q_s16)
