// Whole products in LAC's ring: any bytes, times a short polynomial, into [0, 251).
#pragma once

#include "lac/multiply.h"

typedef void lac_product(uint8_t *out, const uint8_t *a, const int8_t *s, size_t n);

// The winner, from csrc/, with both transforms.
lac_product lac_product_by_nussbaumer;
lac_product lac_product_by_ntt;
lac_product lac_product_by_schoolbook;
