// See portable/backend/compiler.h.
#pragma once

#include "gnu_compiler.h"

enum { VECTOR_KECCAK_WINS = 1, CLEARS_OWN_STACK = 0 };
