#include <pq_simd/mldsa.h>

#include "mldsa/keys.h"
#include "mldsa/sign.h"
#include "mldsa/verify.h"

static const pqs_signature_methods METHODS = {pqs_mldsa_generate, pqs_mldsa_check_private_key,
                                              pqs_mldsa_sign, pqs_mldsa_verify, pqs_mldsa_begin_mu};

typedef union {
  mldsa_key_scratch keys;
  mldsa_sign_scratch sign;
  mldsa_verify_scratch verify;
} any_scratch;

#define S_BITS(eta) ((eta) == 2 ? 3 : 4)
#define GAMMA2(w1_modulus) ((MLDSA_Q - 1) / (2 * (w1_modulus)))

#define PARAMETER_SET(label, dilithium, tr, commitment, k, l, eta, tau, omega, z_bits, w1_modulus) \
  {                                                                                                \
    .name = (label), .public_key_bytes = MLDSA_SEED_BYTES + MLDSA_POLY_BYTES(MLDSA_T1_BITS * (k)), \
    .private_key_bytes =                                                                           \
        2 * MLDSA_SEED_BYTES + (tr) + MLDSA_POLY_BYTES(S_BITS(eta) * ((k) + (l)) + MLDSA_D * (k)), \
    .signature_bytes = (commitment) + MLDSA_POLY_BYTES((z_bits) * (l)) + (omega) + (k),            \
    .keygen_random_bytes = MLDSA_SEED_BYTES, .sign_random_bytes = MLDSA_SEED_BYTES,                \
    .max_context_bytes = (dilithium) ? 0 : MLDSA_MAX_CONTEXT_BYTES,                                \
    .min_digest_bytes = (dilithium) ? SIZE_MAX : (commitment),                                     \
    MEMORY_SIZES(sizeof(any_scratch), MLDSA_EXPANDED_PUBLIC_BYTES(k, l),                           \
                 sizeof(ntt32_element) * (k) * (l)),                                               \
    .verify_scratch_bytes = ALIGNED_SIZE(sizeof(mldsa_verify_scratch)), .methods = &METHODS,       \
    .parameters = &(const mldsa_parameters) {                                                      \
      k, l, tau, omega, eta, (tau) * (eta), 1 << ((z_bits) - 1), GAMMA2(w1_modulus), w1_modulus,   \
          (int32_t)((1LL << 34) / GAMMA2(w1_modulus) + 1), S_BITS(eta), z_bits,                    \
          (w1_modulus) == 16 ? 4 : 6, tr, commitment, dilithium                                    \
    }                                                                                              \
  }

// The commitment hash of ML-DSA has twice as many bits as its security level, lambda.
#define DEFINE_LEVEL(level, lambda, k, l, ...)                                    \
  const pqs_signature pqs_mldsa##k##l =                                           \
      PARAMETER_SET("ML-DSA-" #k #l, false, 64, (lambda) / 4, k, l, __VA_ARGS__); \
  const pqs_signature pqs_dilithium##level =                                      \
      PARAMETER_SET("Dilithium" #level, true, 32, 32, k, l, __VA_ARGS__);

// level, lambda, k, l, eta, tau, omega, 1 + log2(gamma1), (q - 1) / (2 gamma2)
DEFINE_LEVEL(2, 128, 4, 4, 2, 39, 80, 18, 44)
DEFINE_LEVEL(3, 192, 6, 5, 4, 49, 55, 20, 16)
DEFINE_LEVEL(5, 256, 8, 7, 2, 60, 75, 20, 16)
