// See portable/backend/doubles.h.
#pragma once

#include "shared/gnu_doubles.h"

static inline vec f64_sqrt(vec a) { return (vec)vsqrtq_f64((float64x2_t)a); }
