// The Fujisaki-Okamoto transform over LAC. A private key is the positions of s, then the public
// key.
#pragma once

#include "api/kem_methods.h"
#include "lac/pke.h"

typedef struct {
  lac_expanded_public_key public_key;
  lac_vector s;
} lac_expanded_private_key;

typedef struct {
  lac_pke_scratch pke;
  lac_matrix matrix;
  uint8_t message[BCH_MAX_MESSAGE_BYTES], ciphertext[LAC_MAX_CIPHERTEXT_BYTES];
} lac_scratch;

extern const pqs_kem_methods pqs_lac_methods;
