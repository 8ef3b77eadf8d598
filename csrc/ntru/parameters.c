#include <assert.h>
#include <pq_simd/ntru.h>

#include "ntru/kem.h"

#define DEFINE_SET(id, n, length, log_q, weight)                                               \
  static_assert(                                                                               \
      NTRU_KEYGEN_BYTES(length) <= NTRU_PRIVATE_MULTIPLIERS * NTRU_MULTIPLIER_BYTES(length),   \
      "key generation borrows the room of an expanded key");                                   \
  DEFINE_RECORD(pqs_kem, id, .name = #id, .public_key_bytes = NTRU_POLY_BYTES(n, log_q),       \
                .private_key_bytes =                                                           \
                    2 * NTRU_TERNARY_BYTES(n) + NTRU_POLY_BYTES(n, log_q) + NTRU_SECRET_BYTES, \
                .ciphertext_bytes = NTRU_POLY_BYTES(n, log_q),                                 \
                .shared_secret_bytes = NTRU_SECRET_BYTES,                                      \
                .keygen_random_bytes = NTRU_SAMPLE_BYTES(n, weight) + NTRU_SECRET_BYTES,       \
                .encapsulate_random_bytes = NTRU_SAMPLE_BYTES(n, weight),                      \
                MEMORY_SIZES(NTRU_SCRATCH_BYTES(length), NTRU_MULTIPLIER_BYTES(length),        \
                             NTRU_PRIVATE_MULTIPLIERS * NTRU_MULTIPLIER_BYTES(length)),        \
                .methods = &pqs_ntru_methods,                                                  \
                .parameters = &(const ntru_parameters){n, length, log_q, weight});

// The weight of HPS is q / 8 - 2.
DEFINE_SET(ntruhps2048509, 509, 512, 11, 254)
DEFINE_SET(ntruhps2048677, 677, 704, 11, 254)
DEFINE_SET(ntruhps4096821, 821, 832, 12, 510)
DEFINE_SET(ntruhrss701, 701, 704, 13, 0)
