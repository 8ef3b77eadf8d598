#include "levels.h"

size_t pqs_missing_levels(void) {
  __builtin_cpu_init();  // In case a constructor calls the library. It asks the processor only
                         // once.
  if (!__builtin_cpu_supports("sse4.1")) return 2;
  return !(__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2"));
}
