#include <pq_simd/mldsa.h>

#include "mldsa/keys.h"
#include "mldsa/sign.h"
#include "mldsa/verify.h"

static const pqs_signature_methods METHODS = {pqs_mldsa_keygen_internal,
                                              pqs_mldsa_check_private_key, pqs_mldsa_sign_internal,
                                              pqs_mldsa_verify_internal, pqs_mldsa_begin_mu};

typedef union {
  mldsa_key_scratch keys;
  mldsa_sign_scratch sign;
  mldsa_verify_scratch verify;
} any_scratch;

#define S_BITS(eta) ((eta) == 2 ? 3 : 4)
#define GAMMA2(w1_modulus) ((MLDSA_Q - 1) / (2 * (w1_modulus)))
#define SIGNATURE_BYTES(COMMITMENT, K, L, OMEGA, Z_BITS) \
  ((COMMITMENT) + MLDSA_POLY_BYTES((Z_BITS) * (L)) + (OMEGA) + (K))

#define PARAMETERS(DILITHIUM, TR, COMMITMENT, K, L, ETA, TAU, OMEGA, Z_BITS, W1_MODULUS)   \
  .k = (K), .l = (L), .tau = (TAU), .omega = (OMEGA), .eta = (ETA), .beta = (TAU) * (ETA), \
  .gamma1 = 1 << ((Z_BITS) - 1), .gamma2 = GAMMA2(W1_MODULUS), .w1_modulus = (W1_MODULUS), \
  .w1_reciprocal = (int32_t)((1LL << 34) / GAMMA2(W1_MODULUS) + 1), .s_bits = S_BITS(ETA), \
  .z_bits = (Z_BITS), .w1_bits = (W1_MODULUS) == 16 ? 4 : 6, .tr_bytes = (TR),             \
  .c_tilde_bytes = (COMMITMENT), .is_dilithium = (DILITHIUM)

#define SIZES(DILITHIUM, TR, COMMITMENT, K, L, ETA, TAU, OMEGA, Z_BITS, W1_MODULUS)              \
  .public_key_bytes = MLDSA_SEED_BYTES + MLDSA_POLY_BYTES(MLDSA_T1_BITS * (K)),                  \
  .private_key_bytes =                                                                           \
      2 * MLDSA_SEED_BYTES + (TR) + MLDSA_POLY_BYTES(S_BITS(ETA) * ((K) + (L)) + MLDSA_D * (K)), \
  .signature_bytes = SIGNATURE_BYTES(COMMITMENT, K, L, OMEGA, Z_BITS),                           \
  .min_signature_bytes = SIGNATURE_BYTES(COMMITMENT, K, L, OMEGA, Z_BITS),                       \
  .keygen_random_bytes = MLDSA_SEED_BYTES, .sign_random_bytes = MLDSA_SEED_BYTES,                \
  .max_context_bytes = (DILITHIUM) ? 0 : MAX_CONTEXT_BYTES,                                      \
  .min_digest_bytes = (DILITHIUM) ? SIZE_MAX : (COMMITMENT),                                     \
  .verify_scratch_bytes = ALIGNED_SIZE(sizeof(mldsa_verify_scratch)),                            \
  MEMORY_SIZES(sizeof(any_scratch), MLDSA_EXPANDED_PUBLIC_BYTES(K, L),                           \
               sizeof(ntt32_element) * (K) * (L))

#define DEFINE_SET(id, label, ...)                                                           \
  DEFINE_RECORD(pqs_signature, id, .name = (label), SIZES(__VA_ARGS__), .methods = &METHODS, \
                .parameters = &(const mldsa_parameters){PARAMETERS(__VA_ARGS__)})

// The commitment hash of ML-DSA has twice as many bits as its security level, lambda.
#define DEFINE_LEVEL(level, lambda, k, l, ...)                                          \
  DEFINE_SET(mldsa##k##l, "ML-DSA-" #k #l, false, 64, (lambda) / 4, k, l, __VA_ARGS__); \
  DEFINE_SET(dilithium##level, "Dilithium" #level, true, 32, 32, k, l, __VA_ARGS__);

// level, lambda, k, l, eta, tau, omega, 1 + log2(gamma1), (q - 1) / (2 gamma2)
DEFINE_LEVEL(2, 128, 4, 4, 2, 39, 80, 18, 44)
DEFINE_LEVEL(3, 192, 6, 5, 4, 49, 55, 20, 16)
DEFINE_LEVEL(5, 256, 8, 7, 2, 60, 75, 20, 16)
