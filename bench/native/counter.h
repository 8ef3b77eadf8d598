// The cost of an operation on this machine: in time, and in cycles if it has a counter that we may
// read.
#pragma once

#include "benchmark.h"

typedef struct {
  double nanoseconds;
  double cycles;  // zero without a counter
} cost;

// The median of several batches' means. If `period` is above 1, each batch goes a whole number of
// times through that many indexes.
cost cost_of(operation *run, size_t period);
