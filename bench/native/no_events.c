// WebAssembly has no counters.
#include "events.h"

uint64_t count_of(event kind) {
  (void)kind;
  return 0;
}
