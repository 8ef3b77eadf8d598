// The curve in its Edwards form, -x^2 + y^2 = 1 + d x^2 y^2, where any two points can be added by
// one formula. A point's Montgomery coordinate is u = (1 + y) / (1 - y).
#pragma once

#include <stdalign.h>

#include "x25519/x25519.h"

// (x / z, y / z), where all three are reduced. Only an addition needs t = x y / z, so that is left
// as its factors e and h, of weight 1.
typedef struct {
  field_element x, y, z, e, h;
} edwards_point;

// An affine point made ready to be added: (y + x) / 2, (y - x) / 2 and d x y, of weight 1. It fills
// whole vectors.
typedef struct {
  alignas(16) field_element plus;
  field_element minus, dxy;
} edwards_addend;

#define EDWARDS_IDENTITY ((edwards_point){.y = {{1}}, .z = {{1}}})

extern const field_element pqs_edwards_d, pqs_field_sqrt_minus_1;

// One of the two points with this u. Returns false if u is on the twist, where there is none.
bool pqs_edwards_from_u(edwards_point *out, const uint8_t u[X25519_BYTES]);
void pqs_edwards_to_u(x25519_point *out, const edwards_point *point);

void pqs_edwards_double(edwards_point *point);

// Adds the addend where the mask is zero, and subtracts it where the mask is all ones.
void pqs_edwards_add(edwards_point *point, const edwards_addend *addend, uint32_t negate);

// `room` holds 2 * count elements.
void pqs_edwards_to_addends(edwards_addend *out, const edwards_point *points, size_t count,
                            field_element *room);
