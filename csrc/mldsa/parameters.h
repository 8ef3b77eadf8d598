// Constants and parameter sets, named as in FIPS 204.
#pragma once

#include "arith/ntt32.h"

enum {
  MLDSA_N = NTT32_N,
  MLDSA_Q = 8380417,
};

extern const ntt32_ring pqs_mldsa_ring;
