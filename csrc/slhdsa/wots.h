// WOTS+ (FIPS 205, section 5). All chains of a key advance together, one step at a time.
#pragma once

#include "slhdsa/hasher.h"

// Algorithm 6, wots_pkGen.
void pqs_wots_pk_gen(slhdsa_hasher *hasher, uint8_t *pk, key_position position);

// Algorithm 7, wots_sign, of an n-byte message that is public.
void pqs_wots_sign(slhdsa_hasher *hasher, uint8_t *sig, const uint8_t *message,
                   key_position position);

// Algorithm 8, wots_pkFromSig. `pk` may be `message`.
void pqs_wots_pk_from_sig(slhdsa_hasher *hasher, uint8_t *pk, const uint8_t *sig,
                          const uint8_t *message, key_position position);
