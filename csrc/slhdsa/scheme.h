// SLH-DSA (FIPS 205, section 9). A private key is SK.seed || SK.prf || PK.seed || PK.root, and its
// second half is the public key.
#pragma once

#include "api/signature_methods.h"
#include "slhdsa/fors.h"

typedef struct {
  slhdsa_hasher hasher;
  uint8_t trees[];  // One of XMSS, or the room of FORS.
} slhdsa_scratch;

extern const pqs_signature_methods pqs_slhdsa_methods;
