// The caller's memory during one call of the public API: the key's cache, and wiping afterwards.
#pragma once

#include <pq_simd/common.h>
#include <stdbool.h>

// A cache is this header, whose first byte says whether it is filled, and then the expanded key.
enum { CACHE_HEADER_BYTES = PQS_ALIGNMENT };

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

// Where an operation finds the expanded form of its key. If it is not `ready`, the operation fills
// it in as it goes, which lets the key's hashes share Keccak lanes with the operation's own.
typedef struct {
  void *memory;
  bool ready;
} expansion;

// Marks the cache as filled, which the operation must then make true.
expansion pqs_open_cache(void *cache, size_t cache_bytes, void *workspace, size_t scratch_bytes);

// Clears that much of the workspace, and the stack below the caller.
void pqs_clear_traces(void *workspace, size_t bytes);
