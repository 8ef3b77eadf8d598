#include "kernel.h"

const char *kernel_name(size_t index) { return KERNELS[index].name; }

void kernel_repeat(size_t index, size_t count) {
  while (count--) KERNELS[index].run();
}
