#include <pq_simd/mlkem.h>

#include "mlkem/kem.h"

#define PARAMETER_SET(label, family_methods, is_kyber, k, eta1, du, dv)                   \
  {                                                                                       \
    .name = (label), .public_key_bytes = MLKEM_PUBLIC_KEY_BYTES(k),                       \
    .private_key_bytes =                                                                  \
        MLKEM_POLY_BYTES * (k) + MLKEM_PUBLIC_KEY_BYTES(k) + 2 * MLKEM_SEED_BYTES,        \
    .ciphertext_bytes = MLKEM_CIPHERTEXT_BYTES(k, du, dv),                                \
    .shared_secret_bytes = MLKEM_SEED_BYTES, .keygen_random_bytes = 2 * MLKEM_SEED_BYTES, \
    .encapsulate_random_bytes = MLKEM_SEED_BYTES,                                         \
    MEMORY_SIZES(sizeof(mlkem_scratch), MLKEM_EXPANDED_BYTES(k, (k) + 1),                 \
                 MLKEM_EXPANDED_BYTES(k, (k) + 2)),                                       \
    .methods = (family_methods), .parameters = &(const mlkem_parameters) {                \
      k, eta1, du, dv, is_kyber                                                           \
    }                                                                                     \
  }

#define DEFINE_SIZE(size, k, eta1, du, dv)                                        \
  const pqs_kem pqs_mlkem##size =                                                 \
      PARAMETER_SET("ML-KEM-" #size, &pqs_mlkem_methods, false, k, eta1, du, dv); \
  const pqs_kem pqs_kyber##size =                                                 \
      PARAMETER_SET("Kyber" #size, &pqs_kyber_methods, true, k, eta1, du, dv);

DEFINE_SIZE(512, 2, 3, 10, 4)
DEFINE_SIZE(768, 3, 2, 10, 4)
DEFINE_SIZE(1024, 4, 2, 11, 5)
