// Algorithm 6, NTRUSolve.
#pragma once

#include <stdbool.h>

#include "falcon/fft.h"

// f and g at every depth take under 4n words each, F and G at two depths under 1.5n each, a
// product's factor 4n and k another n. Then come five transforms.
#define SOLVE_ROOM_BYTES(n) (sizeof(int32_t) * 19 * (n) + sizeof(complex64) * 5 * (n) / 2)

// Completes a basis whose f and g have odd sums. Returns false where the reference finds no
// solution. Otherwise the caller must check the equation, since F and G may have been cut short.
bool pqs_falcon_solve(const falcon_parameters *parameters, falcon_basis *basis, complex64 *room);
