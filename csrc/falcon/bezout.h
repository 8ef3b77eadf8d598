// The bottom of the NTRU equation, where f and g have become integers.
#pragma once

#include "falcon/big_poly.h"

#define BEZOUT_ROOM_WORDS(length) (4 * (length))

// Finds F and G with fG - gF = q, for odd and positive f and g of `length` words, in constant time.
// They take at most ten bits more than f and g. Returns other than zero if f and g share a factor.
uint32_t pqs_falcon_bezout(int32_t *big_f, int32_t *big_g, const int32_t *f, const int32_t *g,
                           size_t length, int32_t *room);
