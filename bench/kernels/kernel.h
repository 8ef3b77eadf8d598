// Kernels to time alone. They run on static buffers, since their time does not depend on the data.
#pragma once

#include <stddef.h>

typedef struct {
  const char *name;
  void (*run)(void);
} kernel;

// Each file in families/ defines this list, and ends it with {0}.
extern const kernel KERNELS[];

// NULL past the last kernel.
const char *kernel_name(size_t index);
void kernel_repeat(size_t index, size_t count);
