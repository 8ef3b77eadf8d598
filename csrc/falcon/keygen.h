// Algorithm 4, Keygen.
#pragma once

#include "api/signature_methods.h"
#include "falcon/solve.h"

typedef struct {
  falcon_basis basis;
  falcon_poly h;
  shake256_stream random;
  complex64 room[];
} falcon_keygen_scratch;

#define FALCON_KEYGEN_BYTES(n) (sizeof(falcon_keygen_scratch) + SOLVE_ROOM_BYTES(n))

void pqs_falcon_keygen(const pqs_signature *scheme, uint8_t *pk, uint8_t *sk, const uint8_t *seed,
                       void *workspace);
