#include <pq_simd/lac.h>

#include "lac/kem.h"

#define DEFINE_SET(size, n, weight, words, message_bytes, parity_bytes)                     \
  DEFINE_RECORD(                                                                            \
      pqs_kem, lac##size, .name = "LAC-" #size, .public_key_bytes = LAC_SEED_BYTES + (n),   \
      .private_key_bytes = 2 * (weight) + LAC_SEED_BYTES + (n),                             \
      .ciphertext_bytes = (n) + 8 * ((message_bytes) + (parity_bytes)),                     \
      .shared_secret_bytes = (message_bytes), .keygen_random_bytes = LAC_SEED_BYTES,        \
      .encapsulate_random_bytes = (message_bytes),                                          \
      MEMORY_SIZES(sizeof(lac_scratch), sizeof(lac_expanded_public_key),                    \
                   sizeof(lac_expanded_private_key)),                                       \
      .keygen_unused_bytes = sizeof(lac_expanded_private_key), .methods = &pqs_lac_methods, \
      .parameters = &(const lac_parameters){n, weight, words, &pqs_lac##size##_code});

DEFINE_SET(128, 512, 256, 590, 16, 8)
DEFINE_SET(192, 1024, 256, 495, 32, 9)
DEFINE_SET(256, 1024, 384, 815, 32, 23)
