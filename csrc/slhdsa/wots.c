#include "slhdsa/wots.h"

enum { LAST_STEP = SLHDSA_W - 1 };

// The message in base 16, and then its checksum in three more digits.
static void digits_of(const slhdsa_parameters *parameters, uint32_t *digits,
                      const uint8_t *message) {
  const size_t len1 = 2 * parameters->n;
  base_2b(digits, message, 4, len1);
  uint32_t checksum = 0;
  for (size_t i = 0; i < len1; i++) checksum += LAST_STEP - digits[i];
  for (size_t i = parameters->len; i > len1; checksum /= SLHDSA_W)
    digits[--i] = checksum % SLHDSA_W;
}

// Algorithm 5, chain, in place, on every chain i: from step starts[i] to step ends[i]. NULL stands
// for the first and the last step.
static void advance_chains(slhdsa_hasher *hasher, uint8_t *values, const uint32_t *starts,
                           const uint32_t *ends, key_position position) {
  const size_t n = hasher->parameters->n, len = hasher->parameters->len;
  pqs_slhdsa_set_address(hasher, position, WOTS_HASH);
  for (uint32_t step = 0; step < LAST_STEP; step++) {
    // Listing the chains that move saves a branch on each that no predictor could learn.
    uint8_t moving[SLHDSA_MAX_LEN] = {0};
    size_t count = 0;
    for (size_t i = 0; i < len; i++) {
      moving[count] = (uint8_t)i;
      count += (size_t)(!starts || step >= starts[i]) & (size_t)(!ends || step < ends[i]);
    }
    for (size_t j = 0; j < count; j++) {
      uint8_t *const value = values + n * moving[j];
      pqs_slhdsa_hash(hasher, value, moving[j], step, value, 1);
    }
  }
  pqs_slhdsa_flush(hasher);
}

static void derive_secrets(slhdsa_hasher *hasher, uint8_t *values, key_position position) {
  pqs_slhdsa_set_address(hasher, position, WOTS_PRF);
  for (uint32_t i = 0; i < hasher->parameters->len; i++) {
    pqs_slhdsa_hash(hasher, values + hasher->parameters->n * i, i, 0, hasher->sk_seed, 1);
  }
}

static void finish_chains(slhdsa_hasher *hasher, uint8_t *pk, uint8_t *values,
                          const uint32_t *starts, key_position position) {
  advance_chains(hasher, values, starts, NULL, position);
  pqs_slhdsa_set_address(hasher, position, WOTS_PK);
  pqs_slhdsa_compress(hasher, pk, values, hasher->parameters->len);
}

NEVER_INLINE void pqs_wots_pk_gen(slhdsa_hasher *hasher, uint8_t *pk, key_position position) {
  derive_secrets(hasher, hasher->gathered, position);
  finish_chains(hasher, pk, hasher->gathered, NULL, position);
}

NEVER_INLINE void pqs_wots_sign(slhdsa_hasher *hasher, uint8_t *sig, const uint8_t *message,
                                key_position position) {
  uint32_t digits[SLHDSA_MAX_LEN];
  digits_of(hasher->parameters, digits, message);
  derive_secrets(hasher, sig, position);
  advance_chains(hasher, sig, NULL, digits, position);
}

NEVER_INLINE void pqs_wots_pk_from_sig(slhdsa_hasher *hasher, uint8_t *pk, const uint8_t *sig,
                                       const uint8_t *message, key_position position) {
  uint32_t digits[SLHDSA_MAX_LEN];
  digits_of(hasher->parameters, digits, message);
  memcpy(hasher->gathered, sig, hasher->parameters->len * hasher->parameters->n);
  finish_chains(hasher, pk, hasher->gathered, digits, position);
}
