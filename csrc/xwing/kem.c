// X-Wing, with the names of section 5 of its specification: `_m` marks ML-KEM's half of a value,
// and
// `_x` X25519's. A public key is pk_m || pk_x, and a ciphertext ct_m || ct_x.
#include <pq_simd/xwing.h>
#include <string.h>

#include "mlkem/kem.h"
#include "x25519/comb.h"

enum {
  K = 3,
  SEED_BYTES = 32,
  PK_M_BYTES = MLKEM_PUBLIC_KEY_BYTES(K),
  CT_M_BYTES = MLKEM_CIPHERTEXT_BYTES(K, 10, 4),
  PK_BYTES = PK_M_BYTES + X25519_BYTES,
};

// Without methods, so that the module holds only those that are called here.
static const pqs_kem ML_KEM = {MLKEM_PARAMETER_SET("ML-KEM-768", NULL, MLKEM_768)};

typedef struct {
  alignas(16) uint8_t pk_m[MLKEM_EXPANDED_EK_BYTES(K)];
  x25519_comb comb;
  bool has_comb;
} expanded_public_key;

typedef struct {
  alignas(16) uint8_t sk_m[MLKEM_EXPANDED_DK_BYTES(K)];
  uint8_t sk_x[X25519_BYTES];
  uint8_t pk[PK_BYTES];
} expanded_private_key;

// What the combiner hashes, before its label.
typedef struct {
  uint8_t ss_m[MLKEM_SEED_BYTES];
  uint8_t ss_x_and_ct_x[2][X25519_BYTES];
  uint8_t pk_x[X25519_BYTES];
} combiner_input;

typedef struct {
  union {
    alignas(16) uint8_t mlkem[MLKEM_KEYGEN_BYTES(K)];
    x25519_comb_scratch comb;
  };
  uint8_t seeds[2 * MLKEM_SEED_BYTES + X25519_BYTES];  // d || z || sk_x
  uint8_t sk_m[MLKEM_PRIVATE_KEY_BYTES(K)];
  combiner_input combined;
} xwing_scratch;

// expandDecapsulationKey. Leaves sk_m and sk_x in the scratch memory.
NEVER_INLINE static void derive_keys(uint8_t pk[PK_BYTES], const uint8_t *sk,
                                     xwing_scratch *scratch) {
  const uint8_t *sk_x = scratch->seeds + 2 * (size_t)MLKEM_SEED_BYTES;
  sha3(SHAKE256, scratch->seeds, sizeof scratch->seeds, sk, SEED_BYTES);
  pqs_mlkem_keygen_internal(&ML_KEM, pk, scratch->sk_m, scratch->seeds, scratch->mlkem);
  x25519_point pk_x;
  pqs_x25519_comb(&pk_x, sk_x, &pqs_x25519_base_comb);
  pqs_x25519_encode((uint8_t (*)[X25519_BYTES])(pk + PK_M_BYTES), &pk_x, 1);
}

// Combiner.
static void combine(uint8_t *ss, combiner_input *input, const uint8_t *pk) {
  static const uint8_t LABEL[] = {'\\', '.', '/', '/', '^', '\\'};
  memcpy(input->pk_x, pk + PK_M_BYTES, X25519_BYTES);
  sha3_alone((sha3_job){SHA3_256, .input = {(const uint8_t *)input, sizeof *input},
                        .suffix = {LABEL, sizeof LABEL}, .output = ss, .length = SEED_BYTES});
}

// GenerateKeyPairDerand.
static pqs_status generate(const pqs_kem *kem, uint8_t *pk, uint8_t *sk, const uint8_t *random,
                           void *workspace) {
  (void)kem;
  memcpy(sk, random, SEED_BYTES);
  derive_keys(pk, sk, workspace);
  return PQS_OK;
}

static pqs_status check_point(const uint8_t *u) {
  return pqs_x25519_has_low_order(u) ? PQS_LOW_ORDER_POINT : PQS_OK;
}

// The specification asks only for ML-KEM's check. A point of low order would leave ML-KEM to
// protect the secret alone, and no honest party makes one.
static pqs_status check_public_key(const pqs_kem *kem, const uint8_t *pk, void *scratch) {
  (void)kem;
  const pqs_status status = pqs_mlkem_check_ek(&ML_KEM, pk, scratch);
  return status == PQS_OK ? check_point(pk + PK_M_BYTES) : status;
}

static pqs_status check_ciphertext(const uint8_t *ct) { return check_point(ct + CT_M_BYTES); }

// Any seed is a valid key, so its check only expands it.
static pqs_status expand_private_key(const pqs_kem *kem, const uint8_t *sk, expansion expanded,
                                     void *memory) {
  (void)kem;
  if (expanded.ready) return PQS_OK;
  xwing_scratch *scratch = memory;
  expanded_private_key *key = expanded.memory;
  derive_keys(key->pk, sk, scratch);
  pqs_mlkem_expand_new_dk(&ML_KEM, (mlkem_expanded_key *)key->sk_m, scratch->sk_m, scratch->mlkem);
  memcpy(key->sk_x, scratch->seeds + 2 * (size_t)MLKEM_SEED_BYTES, X25519_BYTES);
  return PQS_OK;
}

static const uint8_t *find_public_key(const pqs_kem *kem, const uint8_t *sk, const void *expanded) {
  (void)kem, (void)sk;
  return ((const expanded_private_key *)expanded)->pk;
}

// EncapsulateDerand.
static void encapsulate(const pqs_kem *kem, uint8_t *ct, uint8_t *ss, const uint8_t *pk,
                        expansion expanded, const uint8_t *eseed, void *memory) {
  (void)kem;
  xwing_scratch *scratch = memory;
  combiner_input *const combined = &scratch->combined;
  expanded_public_key *key = expanded.memory;
  const uint8_t *pk_x = pk + PK_M_BYTES, *ek_x = eseed + MLKEM_SEED_BYTES;

  if (!expanded.ready) {
    key->has_comb = expanded.is_kept && pqs_x25519_make_comb(&key->comb, pk_x, &scratch->comb);
  }
  x25519_point ss_x_and_ct_x[2];
  if (key->has_comb) {
    pqs_x25519_comb(&ss_x_and_ct_x[0], ek_x, &key->comb);
  } else {
    pqs_x25519_ladder(&ss_x_and_ct_x[0], ek_x, pk_x);
  }
  pqs_x25519_comb(&ss_x_and_ct_x[1], ek_x, &pqs_x25519_base_comb);
  pqs_x25519_encode(combined->ss_x_and_ct_x, ss_x_and_ct_x, 2);
  memcpy(ct + CT_M_BYTES, combined->ss_x_and_ct_x[1], X25519_BYTES);

  pqs_mlkem_encaps_internal(&ML_KEM, ct, combined->ss_m, pk, (expansion){key->pk_m, expanded.ready},
                            eseed, scratch->mlkem);
  combine(ss, combined, pk);
}

// Decapsulate.
static void decapsulate(const pqs_kem *kem, uint8_t *ss, const uint8_t *ct, const uint8_t *sk,
                        expansion expanded, void *memory) {
  xwing_scratch *scratch = memory;
  combiner_input *const combined = &scratch->combined;
  expanded_private_key *key = expanded.memory;
  const uint8_t *ct_x = ct + CT_M_BYTES;

  expand_private_key(kem, sk, expanded, scratch);
  pqs_mlkem_decaps_internal(&ML_KEM, combined->ss_m, ct, NULL,
                            (expansion){key->sk_m, .ready = true}, scratch->mlkem);
  x25519_point ss_x;
  pqs_x25519_ladder(&ss_x, key->sk_x, ct_x);
  pqs_x25519_encode(combined->ss_x_and_ct_x, &ss_x, 1);
  memcpy(combined->ss_x_and_ct_x[1], ct_x, X25519_BYTES);
  combine(ss, combined, key->pk);
}

static const pqs_kem_methods METHODS = {generate,        check_public_key, expand_private_key,
                                        encapsulate,     decapsulate,      find_public_key,
                                        check_ciphertext};

DEFINE_RECORD(pqs_kem, xwing, .name = "X-Wing", .public_key_bytes = PK_BYTES,
              .private_key_bytes = SEED_BYTES, .ciphertext_bytes = CT_M_BYTES + X25519_BYTES,
              .shared_secret_bytes = SEED_BYTES, .keygen_random_bytes = SEED_BYTES,
              .encapsulate_random_bytes = MLKEM_SEED_BYTES + X25519_BYTES,
              MEMORY_SIZES(sizeof(xwing_scratch), sizeof(expanded_public_key),
                           sizeof(expanded_private_key)),
              .methods = &METHODS);
