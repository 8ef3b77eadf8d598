// See portable/backend/compiler.h.
#pragma once

#include <stdbool.h>

#include "shared/gnu_compiler.h"

#ifdef __AVX512VL__
enum { VECTOR_REGISTERS = 32 };
#else
enum { VECTOR_REGISTERS = 16 };
#endif

enum { CLEARS_OWN_STACK = 1 };
