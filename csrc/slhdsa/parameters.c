#include <pq_simd/slhdsa.h>

#include "api/message_prefix.h"
#include "slhdsa/scheme.h"

#define LEN(n) (2 * (n) + 3)
#define SIGNATURE_BYTES(n, d, h_prime, a, k) \
  ((n) * (1 + (k) * (1 + (a)) + (d) * ((h_prime) + LEN(n))))
#define TREES_BYTES(n, h_prime) \
  (TREE_BYTES(n, h_prime) > FORS_ROOM_BYTES(n) ? TREE_BYTES(n, h_prime) : FORS_ROOM_BYTES(n))

#define DEFINE_SET(id, label, is_sha2, n, d, h_prime, a, k)                                        \
  DEFINE_RECORD(                                                                                   \
      pqs_signature, id, .name = (label), .public_key_bytes = 2 * (n),                             \
      .private_key_bytes = 4 * (n), .signature_bytes = SIGNATURE_BYTES(n, d, h_prime, a, k),       \
      .min_signature_bytes = SIGNATURE_BYTES(n, d, h_prime, a, k), .keygen_random_bytes = 3 * (n), \
      .sign_random_bytes = (n), .max_context_bytes = MAX_CONTEXT_BYTES,                            \
      .min_digest_bytes = 2 * (n), .verify_scratch_bytes = ALIGNED_SIZE(sizeof(slhdsa_scratch)),   \
      MEMORY_SIZES(sizeof(slhdsa_scratch) + TREES_BYTES(n, h_prime), 0, TREE_BYTES(n, h_prime)),   \
      .methods = &pqs_slhdsa_methods,                                                              \
      .parameters = &(const slhdsa_parameters){n, d, h_prime, a, k, LEN(n), is_sha2})

#define DEFINE_SIZE(size, ...)                                            \
  DEFINE_SET(slhdsasha2##size, "SLH-DSA-SHA2-" #size, true, __VA_ARGS__); \
  DEFINE_SET(slhdsashake##size, "SLH-DSA-SHAKE-" #size, false, __VA_ARGS__);

// Table 2: n, d, h', a and k.
DEFINE_SIZE(128s, 16, 7, 9, 12, 14)
DEFINE_SIZE(128f, 16, 22, 3, 6, 33)
DEFINE_SIZE(192s, 24, 7, 9, 14, 17)
DEFINE_SIZE(192f, 24, 22, 3, 8, 33)
DEFINE_SIZE(256s, 32, 8, 8, 14, 22)
DEFINE_SIZE(256f, 32, 17, 4, 9, 35)
