// ML-KEM (FIPS 203, section 6). Algorithms 19 to 21 only add randomness, which the caller gives,
// and the checks of mlkem/keys.h.
#pragma once

#include "mlkem/keys.h"

// Algorithm 16, ML-KEM.KeyGen_internal.
pqs_status pqs_mlkem_keygen_internal(const pqs_kem *kem, uint8_t *ek, uint8_t *dk,
                                     const uint8_t *d_and_z, void *workspace);

// Algorithm 17, ML-KEM.Encaps_internal.
void pqs_mlkem_encaps_internal(const pqs_kem *kem, uint8_t *c, uint8_t *shared_key,
                               const uint8_t *ek, expansion expanded, const uint8_t *m,
                               void *scratch);

// Algorithm 18, ML-KEM.Decaps_internal. It does not read dk if the expanded key is ready.
void pqs_mlkem_decaps_internal(const pqs_kem *kem, uint8_t *shared_key, const uint8_t *c,
                               const uint8_t *dk, expansion expanded, void *scratch);

extern const pqs_kem_methods pqs_mlkem_methods, pqs_kyber_methods;

// The fields of a record. The last argument is one of the sets in mlkem/parameters.h.
#define MLKEM_PARAMETER_SET(label, methods, set) MLKEM_FIELDS(label, methods, set)
#define MLKEM_FIELDS(label, family_methods, k, eta1, du, dv)                                      \
  .name = (label), .public_key_bytes = MLKEM_PUBLIC_KEY_BYTES(k),                                 \
  .private_key_bytes = MLKEM_PRIVATE_KEY_BYTES(k),                                                \
  .ciphertext_bytes = MLKEM_CIPHERTEXT_BYTES(k, du, dv), .shared_secret_bytes = MLKEM_SEED_BYTES, \
  .keygen_random_bytes = 2 * MLKEM_SEED_BYTES, .encapsulate_random_bytes = MLKEM_SEED_BYTES,      \
  MEMORY_SIZES(sizeof(mlkem_scratch), MLKEM_EXPANDED_EK_BYTES(k), MLKEM_EXPANDED_DK_BYTES(k)),    \
  .methods = (family_methods), .parameters = &(const mlkem_parameters) {                          \
    k, eta1, du, dv                                                                               \
  }
