// The processor's own counters, for this thread. One that cannot be read stays at zero.
#pragma once

#include <stdint.h>

typedef enum { CYCLES, MISPREDICTIONS } event;

uint64_t count_of(event kind);
