#include "falcon/sign.h"

#include "arith/secret.h"
#include "falcon/encode.h"
#include "falcon/message.h"
#include "falcon/verify.h"

// Step 3: t = (-cF / q, cf / q).
static void find_target(complex64 *t0, complex64 *t1, const int16_t *c, const complex64 *key,
                        size_t slots) {
  const vec sign = keep_sign();
  pqs_falcon_fft_of(t0, c, slots);
  for (size_t i = 0; i < slots; i++) {
    t1[i] = scaled(complex_mul(t0[i], key[F_HAT * slots + i], sign), 1.0 / FALCON_REAL_Q);
    t0[i] = scaled(complex_mul(t0[i], key[BIG_F_HAT * slots + i], sign), -1.0 / FALCON_REAL_Q);
  }
}

// The coefficients of z0 a + z1 b, which are integers.
NEVER_INLINE static void combine(int16_t *out, const complex64 *z, const complex64 *a,
                                 const complex64 *b, complex64 *room, size_t slots) {
  const vec sign = keep_sign();
  for (size_t i = 0; i < slots; i++) {
    room[i] = f64_add(complex_mul(z[i], a[i], sign), complex_mul(z[slots + i], b[i], sign));
  }
  pqs_falcon_inverse_fft(room, slots);
  for (size_t i = 0; i < slots; i++) {
    out[i] = (int16_t)nearest_integer(real_part(room[i]));
    out[slots + i] = (int16_t)nearest_integer(imaginary_part(room[i]));
  }
}

// Steps 5 to 9: s = (t - z) B, that is s1 = c - z0 g - z1 G and s2 = z0 f + z1 F. Returns whether
// it is short, and fits `room` bytes.
static bool attempt(const falcon_parameters *parameters, const complex64 *key, size_t room,
                    falcon_sign_scratch *scratch) {
  const size_t n = parameters->n, slots = n / 2;
  const int16_t *c = scratch->c.coefficients;
  int16_t *const s1 = scratch->s1.coefficients, *const s2 = scratch->s2.coefficients;
  complex64 *const t = scratch->t, *const z = scratch->z;

  find_target(t + 2 * slots, t + 3 * slots, c, key, slots);
  pqs_falcon_begin_sampler(&scratch->sampler, parameters, &scratch->seeds);
  pqs_falcon_sample_tree(&scratch->sampler, z, t, key + TREE_START * slots, slots);
  combine(s1, z + 2 * slots, key + G_HAT * slots, key + BIG_G_HAT * slots, t, slots);
  combine(s2, z + 2 * slots, key + F_HAT * slots, key + BIG_F_HAT * slots, t, slots);
  for (size_t i = 0; i < n; i += 8) vec_store(s1 + i, i16_sub(vec_load(c + i), vec_load(s1 + i)));

  // An s that is dropped must stay secret: beside the next one, it gives a short vector of the
  // lattice.
  uint32_t is_kept = pqs_falcon_is_short(parameters, s1, s2) & pqs_falcon_fits(s2, n, room);
  pqs_declassify(&is_kept, sizeof is_kept);  // The distribution of s does not depend on the key.
  return is_kept;
}

void pqs_falcon_sign(const pqs_signature *scheme, uint8_t *sig, const pqs_message *message,
                     const uint8_t *sk, expansion expanded, const uint8_t *random, void *memory) {
  const falcon_parameters *parameters = scheme->parameters;
  uint8_t *const nonce = sig + 1, *const compressed = nonce + FALCON_NONCE_BYTES;
  const size_t room = (size_t)(sig + scheme->signature_bytes - compressed);
  falcon_sign_scratch *scratch = memory;
  int16_t *const s2 = scratch->s2.coefficients;
  if (!expanded.ready) pqs_falcon_expand(parameters, expanded.memory, sk, memory);

  sig[0] = (uint8_t)(SIGNATURE_HEADER + parameters->log_n);
  memcpy(nonce, random, FALCON_NONCE_BYTES);
  pqs_declassify(nonce, FALCON_NONCE_BYTES);  // The nonce is part of the signature.
  pqs_falcon_hash_to_point(scheme, scratch->c.coefficients, nonce, message);

  memset(&scratch->seeds, 0, sizeof scratch->seeds);
  pqs_shake256_absorb(&scratch->seeds, random + FALCON_NONCE_BYTES, FALCON_SEED_BYTES);
  pqs_shake256_end(&scratch->seeds);
  while (!attempt(parameters, expanded.memory, room, scratch)) continue;
  pqs_declassify(s2, parameters->n * sizeof *s2);  // This is the signature.
  pqs_falcon_compress(compressed, room, s2, parameters->n);
}
