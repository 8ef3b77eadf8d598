// Products with a point P that is known ahead, by Hamburg's signed combs (Fast and compact
// elliptic-curve cryptography, section 3.3). They take about a quarter of the ladder's time.
//
// An odd number below 2^255 is a sum of +-2^i over all i < 255. Those signs are read five at a
// time, from places 17 apart, like the teeth of a comb. A table holds every sum that five such
// multiples of P can make, so each reading costs one addition. Three combs cover the number in 17
// steps.
#pragma once

#include "x25519/edwards.h"

enum {
  COMBS = 3,
  COMB_TEETH = 5,
  COMB_SPACING = 17,
  // The sums in which the top tooth is positive. The others are their negatives.
  COMB_SUMS = 1 << (COMB_TEETH - 1),
  COMB_ENTRIES = COMBS * COMB_SUMS + 1,
};

// Bit t of an entry's index in its comb is set if tooth t is positive. The last entry is P itself.
typedef struct {
  edwards_addend entries[COMB_ENTRIES];
} x25519_comb;

typedef struct {
  edwards_point points[COMB_ENTRIES];
  edwards_addend teeth[COMBS * COMB_TEETH];
  field_element room[2 * COMB_ENTRIES];
} x25519_comb_scratch;

// For the base point, u = 9. scripts/tables/outputs/x25519.ts generates it.
extern const x25519_comb pqs_x25519_base_comb;

// Costs a little more than a ladder. Returns false for a point that is on the twist or has low
// order.
bool pqs_x25519_make_comb(x25519_comb *comb, const uint8_t u[X25519_BYTES],
                          x25519_comb_scratch *scratch);

void pqs_x25519_comb(x25519_point *product, const uint8_t scalar[X25519_BYTES],
                     const x25519_comb *comb);
