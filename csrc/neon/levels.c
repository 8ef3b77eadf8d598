#include "levels.h"

#include "backend/processor.h"

size_t pqs_missing_levels(void) { return !has_sha3(); }
