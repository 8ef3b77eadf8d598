#include "events.h"

#include <linux/perf_event.h>
#include <sys/syscall.h>
#include <unistd.h>

// Counts outside the kernel, which is all that perf_event_paranoid = 2 allows.
static int open_event(event kind) {
  struct perf_event_attr attributes = {
      .type = PERF_TYPE_HARDWARE,
      .size = sizeof attributes,
      .config = kind == CYCLES ? PERF_COUNT_HW_CPU_CYCLES : PERF_COUNT_HW_BRANCH_MISSES,
      .exclude_kernel = 1,
      .exclude_hv = 1};
  return (int)syscall(SYS_perf_event_open, &attributes, 0, -1, -1, 0);
}

uint64_t count_of(event kind) {
  static int files[2];
  if (!files[kind]) files[kind] = open_event(kind);
  uint64_t count = 0;
  return read(files[kind], &count, sizeof count) == sizeof count ? count : 0;
}
