// Usage: benchmark [--list] [FILTER...]
//        benchmark --time|--trace GROUP ROW...
//
// Prints a line of JSON for each row whose "group/row" contains a filter, whatever the case and
// punctuation. --list runs no row. The others run exactly those named, and --trace marks them
// for bench/neon/model/.
#include <ctype.h>
#include <pq_simd/common.h>
#include <stdalign.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "benchmark.h"
#include "counter.h"

enum { NAME_BYTES = 256, RANDOM_BYTES = 1 << 15, RANDOM_STRIDE = 64, RANDOM_STARTS = 1024 };

// Where the cost depends on the input, every program is timed on the same inputs: this many for
// each traced call.
enum { TIMED_PER_TRACED = 16 };

static enum { COUNT, LIST, TRACE } mode;
static char **arguments;
static bool names_exactly;
static uint8_t random_pool[RANDOM_BYTES + RANDOM_STRIDE * RANDOM_STARTS];
static alignas(PQS_ALIGNMENT) uint8_t arena[1 << 21];
static size_t allocated;

static void append_plain(char plain[NAME_BYTES], const char *text) {
  for (size_t length = strlen(plain); *text && length < NAME_BYTES - 1; text++) {
    if (isalnum((unsigned char)*text)) plain[length++] = (char)tolower((unsigned char)*text);
  }
}

static bool is_named(const char *group, const row *entry) {
  if (!*arguments || strcmp(*arguments, group) != 0) return false;
  for (char **name = arguments + 1; *name; name++) {
    if (strcmp(*name, entry->name) == 0) return true;
  }
  return false;
}

static bool passes_filters(const char *group, const row *entry) {
  char name[NAME_BYTES] = {0};
  append_plain(name, group);
  append_plain(name, entry->name);
  for (char **filter = arguments; *filter; filter++) {
    char part[NAME_BYTES] = {0};
    append_plain(part, *filter);
    if (strstr(name, part)) return true;
  }
  return !*arguments;
}

// The model finds these two in the trace by name. Their bodies differ so that no linker folds them.
static volatile bool tracing;
__attribute__((noinline)) static void trace_begin(void) { tracing = true; }
__attribute__((noinline)) static void trace_end(void) { tracing = false; }

static void measure(const char *group, const row *entry) {
  printf("{\"group\":\"%s\",\"row\":\"%s\"", group, entry->name);
  if (mode == COUNT) {
    const cost result =
        cost_of(entry->run, entry->traced_calls > 1 ? TIMED_PER_TRACED * entry->traced_calls : 1);
    printf(",\"nanoseconds\":%.1f", result.nanoseconds);
    if (result.cycles > 0) printf(",\"cycles\":%.0f", result.cycles);
  } else if (mode == TRACE) {
    trace_begin();
    for (size_t index = 0; index < entry->traced_calls; index++) entry->run(index);
    trace_end();
    printf(",\"calls\":%zu", entry->traced_calls);
  }
  puts("}");
}

void measure_rows(const char *group, const row *rows, void (*prepare)(void)) {
  for (; rows->name; rows++) {
    if (!(names_exactly ? is_named : passes_filters)(group, rows)) continue;
    if (prepare && mode != LIST) prepare();
    prepare = NULL;
    measure(group, rows);
  }
  allocated = 0;
}

const uint8_t *random_bytes(size_t index) {
  return random_pool + RANDOM_STRIDE * (index % RANDOM_STARTS);
}

// SplitMix64, so that a rare path of some sampler is as rare here as in use.
static void fill_random_pool(void) {
  for (size_t i = 0; i < sizeof random_pool / 8; i++) {
    uint64_t word = 0x9E3779B97F4A7C15 * (i + 1);
    word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9;
    word = (word ^ word >> 27) * 0x94D049BB133111EB;
    word ^= word >> 31;
    memcpy(random_pool + 8 * i, &word, 8);
  }
}

void *allocate(size_t bytes) {
  uint8_t *memory = arena + allocated;
  allocated += bytes + PQS_ALIGNMENT - bytes % PQS_ALIGNMENT;
  if (allocated > sizeof arena) abort();
  return memset(memory, 0, bytes);
}

int main(int argc, char **argv) {
  const char *first = argc > 1 ? argv[1] : "";
  mode = strcmp(first, "--list") == 0 ? LIST : strcmp(first, "--trace") == 0 ? TRACE : COUNT;
  names_exactly = mode == TRACE || strcmp(first, "--time") == 0;
  arguments = argv + (mode == LIST || names_exactly ? 2 : 1);
  // Whoever reads the pipe can show each row as it comes.
  if (setvbuf(stdout, NULL, _IOLBF, 0) != 0) return 1;
  fill_random_pool();
  run_benchmarks();
  return 0;
}
