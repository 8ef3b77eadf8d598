// The cost of an operation on this machine: in time, and in cycles if it has a counter that we may
// read.
#pragma once

#include "benchmark.h"

typedef struct {
  double nanoseconds;
  double cycles;  // zero without a counter
} cost;

// The median of several batches' means.
cost cost_of(operation *run);
