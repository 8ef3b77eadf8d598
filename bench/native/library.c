#include "library.h"

void run_benchmarks(void) {
  measure_kems();
  measure_signatures();
  measure_kernels();
}
