// Vectors whose lanes hold their own index, for each width of lane.
#pragma once

#include <stdint.h>

static const uint8_t INDEXES8[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
static const int16_t INDEXES16[8] = {0, 1, 2, 3, 4, 5, 6, 7};
static const int32_t INDEXES32[4] = {0, 1, 2, 3};
