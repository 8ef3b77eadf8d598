// The keys of ML-KEM and of Kyber, which have the same form: making, expanding and checking them.
#pragma once

#include "api/kem_methods.h"
#include "mlkem/pke.h"

typedef struct {
  uint8_t h[MLKEM_SEED_BYTES];  // H(ek)
  uint8_t z[MLKEM_SEED_BYTES];  // only in a private key
  ntt16_element rows[];         // See mlkem/pke.h.
} mlkem_expanded_key;

#define MLKEM_EXPANDED_EK_BYTES(k) \
  (sizeof(mlkem_expanded_key) + sizeof(ntt16_element) * (k) * ((k) + 1))
#define MLKEM_EXPANDED_DK_BYTES(k) (MLKEM_EXPANDED_EK_BYTES(k) + sizeof(ntt16_element) * (k))

typedef struct {
  kpke_scratch pke;
  uint8_t m[MLKEM_SEED_BYTES];
  uint8_t g_output[2 * MLKEM_SEED_BYTES];  // rho || sigma, or K || r
  uint8_t c_hash[MLKEM_SEED_BYTES];
  uint8_t c_prime[MLKEM_CIPHERTEXT_BYTES(MLKEM_MAX_K, 11, 5)];
} mlkem_scratch;

// What key generation needs of its workspace: the scratch memory, then A and room to overrun it.
#define MLKEM_KEYGEN_BYTES(k) (sizeof(mlkem_scratch) + sizeof(ntt16_element) * (k) * (k) + 16)

// Algorithm 16, ML-KEM.KeyGen_internal, for the seed d || z. Step 1 of Algorithm 13 hashes d with
// `d_suffix`.
void pqs_mlkem_keygen(const pqs_kem *kem, uint8_t *ek, uint8_t *dk, const uint8_t *seed,
                      byte_span d_suffix, void *workspace);

// Expands a key that was generated in this workspace just now, from the matrix that is still there.
void pqs_mlkem_expand_new_dk(const pqs_kem *kem, mlkem_expanded_key *key, const uint8_t *dk,
                             const void *workspace);

// Steps 1 to 4 of Algorithm 18, and step 5 of Algorithm 15: the parts of dk that need no hashing.
void pqs_mlkem_decode_dk(const pqs_kem *kem, mlkem_expanded_key *key, const uint8_t *dk);

// Section 7.2, the modulus check.
pqs_status pqs_mlkem_check_ek(const pqs_kem *kem, const uint8_t *ek, void *scratch);

// Section 7.3, the hash check. The standard stops there, and would accept a damaged s, which gives
// wrong secrets. So this also checks s against ek, and ek as the scheme checks any other.
pqs_status pqs_mlkem_check_dk(const pqs_kem *kem, const uint8_t *dk, expansion expanded,
                              void *workspace);

// Turns a copy of ek's filled cache into dk's, which then still has to be checked. Returns false if
// dk does not name ek as its public key.
bool pqs_mlkem_extend_cache(const pqs_kem *kem, void *cache, const uint8_t *dk);

// pqs_kem_generate(), which also fills the private key's zeroed cache. Only JavaScript calls it.
pqs_status pqs_mlkem_generate_cached(const pqs_kem *kem, uint8_t *ek, uint8_t *dk,
                                     const uint8_t *seed, void *cache, void *workspace);
