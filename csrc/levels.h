// One native build holds the schemes several times: once for each level of processor, from the best
// down. Callers name the best level's records, and each record leads to its twin a level below.
// cmake/levels.cmake renames the twins, and compiles the public functions once, for any processor.
#pragma once

#include <stddef.h>

// How many of the build's levels are beyond this processor.
size_t pqs_missing_levels(void);

// Points `record` at the twin that this processor can run.
#ifdef PQS_HAS_LEVELS
#define PICK_LEVEL(record) \
  for (size_t missing = pqs_missing_levels(); missing > 0; missing--) (record) = (record)->fallback
#else
#define PICK_LEVEL(record) (void)(record)
#endif

// Defines the record pqs_<id>. The build gives PQS_FALLBACK(id), the name of its twin.
#ifdef PQS_FALLBACK
#define DEFINE_RECORD(type, id, ...)  \
  extern const type PQS_FALLBACK(id); \
  const type pqs_##id = {__VA_ARGS__, .fallback = &PQS_FALLBACK(id)}
#else
#define DEFINE_RECORD(type, id, ...) const type pqs_##id = {__VA_ARGS__}
#endif
