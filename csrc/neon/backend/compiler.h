// See portable/backend/compiler.h.
#pragma once

#include <stdbool.h>

#include "shared/gnu_compiler.h"

enum { VECTOR_REGISTERS = 32, CLEARS_OWN_STACK = 1 };
