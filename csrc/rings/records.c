#include "levels.h"
#include "rings/list.h"
#include "rings/workspace.h"

#define NAME(ring, name, id, scratch) name,
#define METHOD(ring, name, id, scratch) {pqs_by_##id},
#define SCRATCH_BYTES(ring, name, id, scratch) sizeof(scratch),
#define SCRATCH_MEMBER(ring, name, id, scratch) scratch for_##id;
#define COUNT(array) (sizeof(array) / sizeof *(array))

#define DEFINE_RING(ring, label, STRATEGIES, length, modulus, bound, ...)                      \
  static const char *const ring##_names[] = {STRATEGIES(NAME, ring)};                          \
  static const int32_t ring##_x_to_the_n[] = {__VA_ARGS__};                                    \
  DEFINE_RECORD(pqs_ring, ring, .name = (label), .n = (length), .q = (modulus),                \
                .x_to_the_n_count = COUNT(ring##_x_to_the_n), .x_to_the_n = ring##_x_to_the_n, \
                .small_bound = (bound), .strategies_count = COUNT(ring##_names),               \
                .strategies = ring##_names,                                                    \
                .workspace_bytes =                                                             \
                    sizeof(ring_workspace) + sizeof(union {STRATEGIES(SCRATCH_MEMBER, ring)}), \
                .scratch_bytes = (const size_t[]){STRATEGIES(SCRATCH_BYTES, ring)},            \
                .methods = (const struct pqs_ring_strategy[]){STRATEGIES(METHOD, ring)});

FOR_EACH_RING(DEFINE_RING)

#define ADDRESS(ring, ...) &pqs_##ring,
const pqs_ring *const pqs_rings[] = {FOR_EACH_RING(ADDRESS) NULL};
