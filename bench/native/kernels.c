#include "kernel.h"
#include "kernel_lists.h"
#include "library.h"

#define DECLARE(family) extern const kernel kernels_##family[];
FOR_EACH_KERNEL_LIST(DECLARE)

static const kernel *current;

static void run_current(size_t index) {
  (void)index;
  current->run();
}

static void measure_list(const char *group, const kernel *list) {
  for (current = list; current->name; current++) {
    measure_rows(group, (row[]){{current->name, run_current, 1}, {0}}, NULL);
  }
}

void measure_kernels(void) {
#define MEASURE(family) measure_list("kernels/" #family, kernels_##family);
  FOR_EACH_KERNEL_LIST(MEASURE)
}
