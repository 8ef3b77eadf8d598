#include "counter.h"

#include <linux/perf_event.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

// A batch is long enough to hide the reading of the counter, and to average signing's rejections.
enum { BATCHES = 9, BATCH_NANOSECONDS = 20 * 1000 * 1000 };

// Counts this thread outside the kernel, which is all that perf_event_paranoid = 2 allows.
static int open_event(uint64_t event) {
  struct perf_event_attr attributes = {.type = PERF_TYPE_HARDWARE,
                                       .size = sizeof attributes,
                                       .config = event,
                                       .exclude_kernel = 1,
                                       .exclude_hv = 1};
  return (int)syscall(SYS_perf_event_open, &attributes, 0, -1, -1, 0);
}

// Zero if the event could not be opened.
static uint64_t read_event(int event) {
  uint64_t count = 0;
  return read(event, &count, sizeof count) == sizeof count ? count : 0;
}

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

cost cost_of(operation *run) {
  const int cycles = open_event(PERF_COUNT_HW_CPU_CYCLES);
  const int mispredictions = open_event(PERF_COUNT_HW_BRANCH_MISSES);
  size_t index = 0;
  for (const uint64_t end = nanoseconds() + BATCH_NANOSECONDS; nanoseconds() < end;) run(index++);
  const size_t calls = index;
  // QEMU's system emulator has a cycle counter, which follows the host's clock. Only a real
  // processor also mispredicts branches.
  const bool has_cycles = read_event(cycles) > 0 && read_event(mispredictions) > 0;
  close(mispredictions);

  double times[BATCHES], counts[BATCHES];
  for (size_t batch = 0; batch < BATCHES; batch++) {
    const uint64_t start_time = nanoseconds(), start_count = read_event(cycles);
    for (size_t call = 0; call < calls; call++) run(index++);
    counts[batch] = (double)(read_event(cycles) - start_count) / (double)calls;
    times[batch] = (double)(nanoseconds() - start_time) / (double)calls;
  }
  close(cycles);
  return (cost){median(times), has_cycles ? median(counts) : 0};
}
