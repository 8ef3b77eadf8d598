// Algorithm 10, Sign.
#pragma once

#include "falcon/keys.h"

typedef struct {
  complex64 t[4 * FALCON_MAX_SLOTS], z[4 * FALCON_MAX_SLOTS];
  falcon_poly c, s1, s2;
  shake256_stream seeds;
  falcon_sampler sampler;
} falcon_sign_scratch;

// `random` is the nonce, and then the seed of the sampler. The scratch memory also serves as a
// falcon_key_scratch.
void pqs_falcon_sign(const pqs_signature *scheme, uint8_t *sig, const pqs_message *message,
                     const uint8_t *sk, expansion expanded, const uint8_t *random, void *memory);
