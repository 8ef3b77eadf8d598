// See portable/backend/doubles.h.
#pragma once

#include "shared/gnu_doubles.h"

static inline vec f64_sqrt(vec a) { return wasm_f64x2_sqrt(a); }
