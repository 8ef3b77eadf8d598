#include "counter.h"

#include <stdbool.h>
#include <stdlib.h>
#include <time.h>

#include "events.h"

// A batch is long enough to hide the reading of the counter.
enum { BATCHES = 5, BATCH_NANOSECONDS = 5 * 1000 * 1000 };

static uint64_t nanoseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}

static int compare(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double values[BATCHES]) {
  qsort(values, BATCHES, sizeof *values, compare);
  return values[BATCHES / 2];
}

cost cost_of(operation *run, size_t period) {
  count_of(CYCLES), count_of(MISPREDICTIONS);  // The first reading starts a counter.
  size_t calls = 0;
  for (const uint64_t end = nanoseconds() + BATCH_NANOSECONDS;
       nanoseconds() < end || calls % period;) {
    run(period > 1 ? calls % period : calls);
    calls++;
  }
  // QEMU's system emulator has a cycle counter, which follows the host's clock. Only a real
  // processor also mispredicts branches.
  const bool has_cycles = count_of(CYCLES) > 0 && count_of(MISPREDICTIONS) > 0;

  double times[BATCHES], counts[BATCHES];
  for (size_t batch = 0; batch < BATCHES; batch++) {
    const uint64_t start_time = nanoseconds(), start_count = count_of(CYCLES);
    for (size_t call = 0; call < calls; call++) run(period > 1 ? call % period : call);
    counts[batch] = (double)(count_of(CYCLES) - start_count) / (double)calls;
    times[batch] = (double)(nanoseconds() - start_time) / (double)calls;
  }
  return (cost){median(times), has_cycles ? median(counts) : 0};
}
