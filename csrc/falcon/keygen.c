// Algorithm 5, NTRUGen, draws f and g until they pass every test. Only the verdicts are made
// public, and a pair that fails says nothing about the next.
#include "falcon/keygen.h"

#include "api/verdict.h"
#include "falcon/encode.h"
#include "falcon/keys.h"
#include "falcon/ntt.h"
#include "falcon/tables.h"

// The first word gives the sign, and whether the value is zero. The second gives the magnitude.
static int32_t sample_gaussian(const uint64_t words[2]) {
  const uint64_t *const table = keep_in_memory(pqs_falcon_key_cdt);
  const vec draw = i64_splat((int64_t)(words[1] & INT64_MAX));
  vec above = vec_zero();
  UNROLLED (size_t i = 0; i < FALCON_KEY_CDT_LENGTH; i += 2) {
    above = i64_add(above, u64_shift_right(i64_sub(draw, vec_load(table + i)), 63));
  }
  const uint32_t is_zero = (uint32_t)(((words[0] & INT64_MAX) - pqs_falcon_key_zero) >> 63);
  const int32_t magnitude = (1 + i32_first(i64_add(above, i64_zip_high(above, above)))) &
                            (int32_t)value_barrier(is_zero - 1);
  const int32_t negative = (int32_t)value_barrier((uint32_t)((int64_t)words[0] >> 63));
  return (magnitude ^ negative) - negative;
}

// At n = 512 the variance is twice as large, so each coefficient is a sum of two. The last is drawn
// until the sum of all is odd, for the equation has no solution if both resultants are even.
NEVER_INLINE static void sample_poly(int16_t *out, size_t n, shake256_stream *random) {
  const size_t draws = n == FALCON_MAX_N ? 1 : 2;
  uint32_t sum = 0;
  for (size_t i = 0; i < n;) {
    uint64_t words[2][2];
    pqs_shake256_squeeze(random, words, draws * sizeof *words);
    int32_t value = 0;
    for (size_t draw = 0; draw < draws; draw++) value += sample_gaussian(words[draw]);
    if (i == n - 1 && reveal_fault(~(sum + (uint32_t)value) & 1)) continue;
    out[i++] = (int16_t)value;
    sum += (uint32_t)value;
  }
}

static bool try_basis(const falcon_parameters *parameters, falcon_keygen_scratch *scratch) {
  const size_t n = parameters->n, slots = n / 2;
  falcon_basis *const basis = &scratch->basis;
  int16_t *const f = basis->f.coefficients, *const g = basis->g.coefficients;
  complex64 *const room = scratch->room;

  sample_poly(f, n, &scratch->random);
  sample_poly(g, n, &scratch->random);
  pqs_falcon_fft_of(room, f, slots);
  pqs_falcon_fft_of(room + slots, g, slots);
  if (reveal_fault(pqs_falcon_overflows(f, n, parameters->fg_bits) |
                   pqs_falcon_overflows(g, n, parameters->fg_bits) |
                   pqs_falcon_is_too_long(room, room + slots, slots)))
    return false;
  if (reveal_fault(pqs_falcon_public_transform(n, scratch->h.coefficients, basis,
                                               basis->big_f.coefficients)))
    return false;
  if (!pqs_falcon_solve(parameters, basis, room)) return false;
  return !reveal_fault(pqs_falcon_overflows(basis->big_f.coefficients, n, FALCON_BIG_F_BITS) |
                       pqs_falcon_overflows(basis->big_g.coefficients, n, FALCON_BIG_F_BITS) |
                       pqs_falcon_transform_basis(room, basis, slots));
}

void pqs_falcon_keygen(const pqs_signature *scheme, uint8_t *pk, uint8_t *sk, const uint8_t *seed,
                       void *workspace) {
  const falcon_parameters *parameters = scheme->parameters;
  falcon_keygen_scratch *scratch = workspace;
  memset(&scratch->random, 0, sizeof scratch->random);
  pqs_shake256_absorb(&scratch->random, seed, FALCON_SEED_BYTES);
  pqs_shake256_end(&scratch->random);
  while (!try_basis(parameters, scratch)) continue;

  pqs_falcon_inverse_ntt(scratch->h.coefficients, parameters->n);
  pqs_falcon_encode_public_key(parameters, pk, scratch->h.coefficients);
  pqs_falcon_encode_private_key(parameters, sk, &scratch->basis);
}
