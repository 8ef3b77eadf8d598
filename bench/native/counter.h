// The cost of an operation on this machine: in cycles if it has a counter that we may read.
#pragma once

#include "benchmark.h"

typedef struct {
  double value;
  const char *unit;  // "cycles" or "ns"
} cost;

// The median of several batches' means.
cost cost_of(operation *run);
