// The centred binomial distribution.
#pragma once

#include <stddef.h>
#include <stdint.h>

// Each value is the weight of its first `eta` bits less that of the next `eta`. `count` is a
// multiple of 32, and 1 <= eta <= 7.
void pqs_sample_binomial(int16_t *values, const uint8_t *random, size_t count, unsigned eta);
