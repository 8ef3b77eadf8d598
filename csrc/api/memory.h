// The sizes of the caller's memory, and wiping it after a call of the public API.
#pragma once

#include "api/cache.h"
#include "levels.h"

#define ALIGNED_SIZE(bytes) (((bytes) + PQS_ALIGNMENT - 1) / PQS_ALIGNMENT * PQS_ALIGNMENT)
#define CACHE_SIZE(expanded) ((expanded) ? CACHE_HEADER_BYTES + ALIGNED_SIZE(expanded) : 0)

// The memory fields of a scheme's record. A call without a cache expands the key in the workspace,
// behind the scratch memory.
#define MEMORY_SIZES(scratch, expanded_public, expanded_private)                               \
  .public_cache_bytes = CACHE_SIZE(expanded_public),                                           \
  .private_cache_bytes = CACHE_SIZE(expanded_private), .scratch_bytes = ALIGNED_SIZE(scratch), \
  .workspace_bytes =                                                                           \
      ALIGNED_SIZE(scratch) +                                                                  \
      CACHE_SIZE((expanded_public) > (expanded_private) ? (expanded_public) : (expanded_private))

// Clears that much of the workspace, and the stack below the caller.
void pqs_clear_traces(void *workspace, size_t bytes);
