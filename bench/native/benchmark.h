// What the native benchmark is made of. main.c measures; a program adds run_benchmarks(), which
// says what. The library and each Neon peer have a program of their own.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// `index` counts the calls, and picks the randomness or the message.
typedef void operation(size_t index);

typedef struct {
  const char *name;
  operation *run;
  // A trace holds this many calls, from index 0.
  size_t traced_calls;
} row;

void run_benchmarks(void);

// Reports the mean cost of those rows that the command line asks for. The list ends with {0}.
// Unless it is NULL, `prepare` runs once, before the first of them.
void measure_rows(const char *group, const row *rows, void (*prepare)(void));

// Fixed bytes that look random, the same in every program, and enough for any operation.
const uint8_t *random_bytes(size_t index);

// Zeroed memory, aligned to PQS_ALIGNMENT, that lasts until the rows of the group are measured.
void *allocate(size_t bytes);
