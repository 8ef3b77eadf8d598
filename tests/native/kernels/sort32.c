// The sorting network against qsort().
#include "arith/sort32.h"

#include <string.h>

#include "check.h"

static int compare(const void *a, const void *b) {
  const int32_t x = *(const int32_t *)a, y = *(const int32_t *)b;
  return (x > y) - (x < y);
}

// Random words, the two extremes mixed, or a descending run.
static int32_t make_word(size_t index, unsigned kind) {
  if (kind == 0) return (int32_t)next_random();
  if (kind == 1) return next_random() % 2 ? INT32_MAX : INT32_MIN;
  return -(int32_t)index;
}

static void check_sorting(size_t count, unsigned kind) {
  size_t capacity = 32;
  while (capacity < count) capacity *= 2;
  int32_t *words = allocate(4 * count), *expected = allocate(4 * count);
  int32_t *scratch = allocate(4 * SORT32_SCRATCH_WORDS(capacity));
  for (size_t i = 0; i < count; i++) words[i] = expected[i] = make_word(i, kind);
  qsort(expected, count, 4, compare);
  pqs_sort32(words, count, scratch);
  CHECK(memcmp(words, expected, 4 * count) == 0);
  free(words);
  free(expected);
  free(scratch);
}

int main(void) {
  static const size_t COUNTS[] = {508, 512, 513, 653, 676, 761, 820, 857, 953, 1013, 1024, 1277};
  for (unsigned kind = 0; kind < 3; kind++) {
    for (size_t count = 0; count <= 140; count++) check_sorting(count, kind);
    for (size_t i = 0; i < sizeof COUNTS / sizeof *COUNTS; i++) check_sorting(COUNTS[i], kind);
  }
}
