// The rows of this library.
#pragma once

#include "benchmark.h"

void measure_kems(void);
void measure_signatures(void);
void measure_kernels(void);
