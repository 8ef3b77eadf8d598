// See portable/backend/compiler.h.
#pragma once

#include <stdbool.h>

#include "shared/gnu_compiler.h"

enum { VECTOR_REGISTERS = 16, CLEARS_OWN_STACK = 0 };
