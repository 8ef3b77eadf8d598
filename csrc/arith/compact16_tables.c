// Generated from scripts/tables/outputs/compact16.ts by `npm run build:tables`.
// clang-format off
#include "arith/compact16.h"

const uint8_t pqs_compact16_indexes[16][8] = {
  {0},
  {0, 1},
  {2, 3},
  {0, 1, 2, 3},
  {4, 5},
  {0, 1, 4, 5},
  {2, 3, 4, 5},
  {0, 1, 2, 3, 4, 5},
  {6, 7},
  {0, 1, 6, 7},
  {2, 3, 6, 7},
  {0, 1, 2, 3, 6, 7},
  {4, 5, 6, 7},
  {0, 1, 4, 5, 6, 7},
  {2, 3, 4, 5, 6, 7},
  {0, 1, 2, 3, 4, 5, 6, 7},
};

const uint8_t pqs_compact16_counts[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
