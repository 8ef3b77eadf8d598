// See portable/backend/compiler.h.
#pragma once

#include "gnu_compiler.h"

// Without the SHA-3 instructions a vector rotation takes two slow shifts, while a scalar one is
// free.
#ifdef __ARM_FEATURE_SHA3
enum { VECTOR_KECCAK_WINS = 1 };
#else
enum { VECTOR_KECCAK_WINS = 0 };
#endif

enum { CLEARS_OWN_STACK = 1 };
