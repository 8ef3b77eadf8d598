#include "backend/keccak_lanes.h"

const uint64_t pqs_hidden_zero = 0;
