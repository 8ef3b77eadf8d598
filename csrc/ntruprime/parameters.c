#include <pq_simd/ntruprime.h>

#include "ntruprime/kem.h"

enum { HASH = NTRUPRIME_HASH_BYTES };

// `full` and `rounded` are the bytes of the two encodings of a polynomial.
#define DEFINE_STREAMLINED(p, full, rounded, w)                                            \
  DEFINE_RECORD(pqs_kem, sntrup##p, .name = "sntrup" #p, .public_key_bytes = (full),       \
                .private_key_bytes = 3 * NTRUPRIME_SMALL_BYTES(p) + (full) + HASH,         \
                .ciphertext_bytes = (rounded) + HASH, .shared_secret_bytes = HASH,         \
                .keygen_random_bytes = 8 * (p) + NTRUPRIME_SMALL_BYTES(p),                 \
                .keygen_retry_bytes = 4 * (p), .encapsulate_random_bytes = 4 * (p),        \
                MEMORY_SIZES(sizeof(ntruprime_scratch), NTRUPRIME_EXPANDED_BYTES(p, 1, 0), \
                             NTRUPRIME_EXPANDED_BYTES(p, 2, 1)),                           \
                .methods = &pqs_sntrup_methods,                                            \
                .parameters = &(const ntruprime_parameters){&pqs_ntruprime_ring##p, w});

#define DEFINE_LPRIME(p, rounded, w, ...)                                                      \
  DEFINE_RECORD(                                                                               \
      pqs_kem, ntrulpr##p, .name = "ntrulpr" #p, .public_key_bytes = HASH + (rounded),         \
      .private_key_bytes = NTRUPRIME_SMALL_BYTES(p) + (rounded) + 3 * HASH,                    \
      .ciphertext_bytes = (rounded) + NTRUPRIME_TOP_BYTES + HASH, .shared_secret_bytes = HASH, \
      .keygen_random_bytes = 4 * (p) + 2 * HASH, .encapsulate_random_bytes = HASH,             \
      MEMORY_SIZES(sizeof(ntruprime_scratch), NTRUPRIME_EXPANDED_BYTES(p, 2, 0),               \
                   NTRUPRIME_EXPANDED_BYTES(p, 2, 1)),                                         \
      .methods = &pqs_ntrulpr_methods,                                                         \
      .parameters = &(const ntruprime_parameters){&pqs_ntruprime_ring##p, w, __VA_ARGS__});

DEFINE_STREAMLINED(653, 994, 865, 288)
DEFINE_STREAMLINED(761, 1158, 1007, 286)
DEFINE_STREAMLINED(857, 1322, 1152, 322)
DEFINE_STREAMLINED(953, 1505, 1317, 396)
DEFINE_STREAMLINED(1013, 1623, 1423, 448)
DEFINE_STREAMLINED(1277, 2067, 1815, 492)

// The last four are tau0 to tau3.
DEFINE_LPRIME(653, 865, 252, 2175, 113, 2031, 290)
DEFINE_LPRIME(761, 1007, 250, 2156, 114, 2007, 287)
DEFINE_LPRIME(857, 1152, 281, 2433, 101, 2265, 324)
DEFINE_LPRIME(953, 1317, 345, 2997, 82, 2798, 400)
DEFINE_LPRIME(1013, 1423, 392, 3367, 73, 3143, 449)
DEFINE_LPRIME(1277, 1815, 429, 3724, 66, 3469, 496)
