#include <pq_simd/saber.h>

#include "saber/kem.h"

#define DEFINE_SET(id, label, l, mu, t_bits)                                                       \
  DEFINE_RECORD(                                                                                   \
      pqs_kem, id, .name = (label), .public_key_bytes = SABER_PUBLIC_KEY_BYTES(l),                 \
      .private_key_bytes =                                                                         \
          SABER_POLY_Q_BYTES * (l) + SABER_PUBLIC_KEY_BYTES(l) + 2 * SABER_SEED_BYTES,             \
      .ciphertext_bytes = SABER_CIPHERTEXT_BYTES(l, t_bits),                                       \
      .shared_secret_bytes = SABER_SEED_BYTES, .keygen_random_bytes = 3 * SABER_SEED_BYTES,        \
      .encapsulate_random_bytes = SABER_SEED_BYTES,                                                \
      MEMORY_SIZES(sizeof(saber_scratch), SABER_EXPANDED_BYTES(l, (l) + 1),                        \
                   SABER_EXPANDED_BYTES(l, (l) + 2)),                                              \
      .keygen_unused_bytes = sizeof(saber_entry) * (l) * ((l) + 1), .methods = &pqs_saber_methods, \
      .parameters = &(const saber_parameters){l, mu, t_bits})

DEFINE_SET(lightsaber, "LightSaber", 2, 10, 3);
DEFINE_SET(saber, "Saber", 3, 8, 4);
DEFINE_SET(firesaber, "FireSaber", 4, 6, 6);
