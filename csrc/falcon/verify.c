#include "falcon/verify.h"

#include <string.h>

#include "backend/compiler.h"
#include "backend/dot16.h"
#include "backend/shuffles.h"
#include "falcon/encode.h"
#include "falcon/message.h"
#include "falcon/ntt.h"

// Two squares fit 32 bits without a sign. They are added up in 64.
NEVER_INLINE uint32_t pqs_falcon_is_short(const falcon_parameters *parameters, const int16_t *s1,
                                          const int16_t *s2) {
  vec sums = vec_zero();
  for (size_t i = 0; i < parameters->n; i += 8) {
    UNROLLED (size_t part = 0; part < 2; part++) {
      const vec s = vec_load((part ? s2 : s1) + i), squares = dot16_total(dot16(s, s));
      sums = i64_add(sums,
                     i64_add(i32_zip_low(squares, vec_zero()), i32_zip_high(squares, vec_zero())));
    }
  }
  const int64_t total = i64_first(i64_add(sums, i64_zip_high(sums, sums)));
  return (uint32_t)((uint64_t)(total - parameters->beta_squared - 1) >> 63);
}

pqs_status pqs_falcon_check_public_key(const pqs_signature *scheme, const uint8_t *pk,
                                       void *memory) {
  const falcon_parameters *parameters = scheme->parameters;
  if (pk[0] != PUBLIC_KEY_HEADER + parameters->log_n) return PQS_WRONG_HEADER;
  return pqs_falcon_decode_public_key(parameters, memory, pk) ? PQS_OK : PQS_UNREDUCED_KEY;
}

bool pqs_falcon_verify(const pqs_signature *scheme, const uint8_t *sig, const pqs_message *message,
                       const uint8_t *pk, expansion expanded, void *memory) {
  const falcon_parameters *parameters = scheme->parameters;
  const size_t n = parameters->n;
  const uint8_t *nonce = sig + 1, *compressed = nonce + FALCON_NONCE_BYTES;
  falcon_expanded_public_key *key = expanded.memory;
  falcon_verify_scratch *scratch = memory;
  int16_t *const c = scratch->c.coefficients, *const s1 = scratch->s1.coefficients,
                 *const s2 = scratch->s2.coefficients;

  // This comes first, because the cache must be filled even if the signature is malformed.
  if (!expanded.ready) {
    key->is_valid = pqs_falcon_decode_public_key(parameters, key->h_hat, pk);
    pqs_falcon_ntt(key->h_hat, n);
  }
  if (!key->is_valid || sig[0] != SIGNATURE_HEADER + parameters->log_n) return false;
  if (!pqs_falcon_decompress(s2, compressed, (size_t)(sig + scheme->signature_bytes - compressed),
                             n))
    return false;
  pqs_falcon_hash_to_point(scheme, c, nonce, message);

  // s1 = c - s2 h
  memcpy(s1, s2, n * sizeof *s2);
  pqs_falcon_ntt(s1, n);
  pqs_falcon_multiply_ntt(s1, s1, key->h_hat, n);
  pqs_falcon_inverse_ntt(s1, n);
  pqs_falcon_subtract(s1, c, s1, n);
  return pqs_falcon_is_short(parameters, s1, s2);
}
