// A sorting network: which words meet depends only on how many there are.
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { SORT32_BLOCK = 16 };

// The words of scratch memory for a count of at most `capacity`, a power of two from 32 up.
#define SORT32_SCRATCH_WORDS(capacity) ((capacity) + 2 * SORT32_BLOCK)

// Sorts into ascending order, in place. To sort unsigned words, flip their top bits first.
void pqs_sort32(int32_t *words, size_t count, int32_t *scratch);
