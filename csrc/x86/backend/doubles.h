// See portable/backend/doubles.h.
#pragma once

#include "shared/gnu_doubles.h"

static inline vec f64_sqrt(vec a) { return (vec)_mm_sqrt_pd((__m128d)a); }
