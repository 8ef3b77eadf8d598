#include <assert.h>
#include <pq_simd/falcon.h>

#include "falcon/keygen.h"
#include "falcon/message.h"
#include "falcon/sign.h"
#include "falcon/verify.h"

static const pqs_signature_methods METHODS = {pqs_falcon_keygen,
                                              pqs_falcon_check_private_key,
                                              pqs_falcon_sign,
                                              pqs_falcon_verify,
                                              .check_public_key = pqs_falcon_check_public_key,
                                              .begin_salted = pqs_falcon_begin_hash,
                                              .update_salted = pqs_falcon_absorb,
                                              .needs_random = true};

typedef union {
  falcon_key_scratch keys;
  falcon_sign_scratch sign;
} any_scratch;

// Table 3.3, where sigma is 165.736617183 and 168.388571447.
static const falcon_parameters FALCON_512 = {
    512, 9, 6, 34034726, 0.006033669668157724, 1.2778336969128337};
static const falcon_parameters FALCON_1024 = {
    1024, 10, 5, 70265242, 0.005938645309533116, 1.298280334344292};

#define DEFINE_SET(id, label, n, log_n, fg_bits, least, most)                                    \
  static_assert(FALCON_KEYGEN_BYTES(n) <= sizeof(any_scratch) + FALCON_EXPANDED_BYTES(n, log_n), \
                "key generation fits the workspace");                                            \
  DEFINE_RECORD(                                                                                 \
      pqs_signature, id, .name = (label), .public_key_bytes = 1 + FALCON_H_BITS * (n) / 8,       \
      .private_key_bytes = 1 + (2 * (fg_bits) + FALCON_BIG_F_BITS) * (n) / 8,                    \
      .signature_bytes = (most), .min_signature_bytes = (least),                                 \
      .keygen_random_bytes = FALCON_SEED_BYTES,                                                  \
      .sign_random_bytes = FALCON_NONCE_BYTES + FALCON_SEED_BYTES, .min_digest_bytes = SIZE_MAX, \
      .verify_scratch_bytes = ALIGNED_SIZE(sizeof(falcon_verify_scratch)),                       \
      MEMORY_SIZES(sizeof(any_scratch),                                                          \
                   sizeof(falcon_expanded_public_key) + sizeof(int16_t) * (n),                   \
                   FALCON_EXPANDED_BYTES(n, log_n)),                                             \
      .methods = &METHODS, .parameters = &FALCON_##n)

// A compressed coefficient takes at least nine bits.
#define DEFINE_SIZE(n, log_n, fg_bits, padded_bytes, most)                                     \
  DEFINE_SET(falcon##n, "Falcon-" #n, n, log_n, fg_bits, 1 + FALCON_NONCE_BYTES + 9 * (n) / 8, \
             most);                                                                            \
  DEFINE_SET(falcon##n##padded, "Falcon-" #n "-padded", n, log_n, fg_bits, padded_bytes,       \
             padded_bytes);

DEFINE_SIZE(512, 9, 6, 666, 752)
DEFINE_SIZE(1024, 10, 5, 1280, 1462)
