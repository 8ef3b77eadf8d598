#include "api/memory.h"

#include <stdint.h>
#include <string.h>

#include "backend/compiler.h"

void pqs_wipe(void *memory, size_t bytes) {
  memset(memory, 0, bytes);
  memory_barrier(memory);
}

expansion pqs_open_cache(void *cache, size_t cache_bytes, void *workspace, size_t scratch_bytes) {
  if (!cache || !cache_bytes) return (expansion){(uint8_t *)workspace + scratch_bytes, false};
  uint8_t *const filled = cache;
  const expansion result = {filled + CACHE_HEADER_BYTES, *filled != 0};
  // A filled cache is never written, so that threads can share it.
  if (!result.ready) *filled = 1;
  return result;
}

NEVER_INLINE static void clear_stack(void) {
  uint8_t frames[PQS_STACK_BYTES];
  pqs_wipe(frames, sizeof frames);
}

void pqs_clear_traces(void *workspace, size_t bytes) {
  pqs_wipe(workspace, bytes);
  if (CLEARS_OWN_STACK) clear_stack();
}
