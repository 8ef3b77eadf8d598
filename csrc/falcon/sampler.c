#include "falcon/sampler.h"

#include "arith/secret.h"
#include "arith/vectors.h"
#include "falcon/complex.h"
#include "falcon/tables.h"
#include "hash/chacha_round.h"

#define SIGMA_MAX 1.8205
#define LN2 0x1.62e42fefa39efp-1
#define SQRT_HALF 0x1.6a09e667f3bcdp-1

// The counter is XORed into the last two words.
NEVER_INLINE static void refill(falcon_sampler *sampler) {
  uint32_t words[16];
  memcpy(words, CHACHA_CONSTANT, 16);
  memcpy(words + 4, sampler->key, sizeof sampler->key);
  for (size_t batch = 0; batch < 2; batch++, sampler->counter += 4) {
    static const uint64_t LANES[4] = {0, 1, 2, 3};
    const vec counter = i64_splat((int64_t)sampler->counter);
    const vec first = i64_add(counter, vec_load(LANES)),
              second = i64_add(counter, vec_load(LANES + 2));
    vec start[16], x[16];
    for (size_t i = 0; i < 16; i++) start[i] = i32_splat((int32_t)words[i]);
    start[14] = vec_xor(start[14], i32_unzip_even(first, second));
    start[15] = vec_xor(start[15], i32_unzip_odd(first, second));
    load_vectors(x, 16, start, 1);
    for (size_t round = 0; round < 20; round += 2) {
      UNROLLED (size_t slant = 0; slant < 2; slant++) chacha_round(x, slant);
    }
    UNROLLED (size_t i = 0; i < 16; i++)
      vec_store(sampler->pool + 32 * i + 16 * batch, i32_add(x[i], start[i]));
  }
  sampler->used = 0;
}

void pqs_falcon_begin_sampler(falcon_sampler *sampler, const falcon_parameters *parameters,
                              shake256_stream *seeds) {
  pqs_shake256_squeeze(seeds, sampler->key, sizeof sampler->key);
  pqs_shake256_squeeze(seeds, &sampler->counter, sizeof sampler->counter);
  sampler->sigma_min = parameters->sigma_min;
  refill(sampler);
}

static inline uint32_t next_byte(falcon_sampler *sampler) {
  const uint32_t byte = sampler->pool[sampler->used++];
  if (sampler->used == FALCON_POOL_BYTES) refill(sampler);
  return byte;
}

// Algorithm 12, BaseSampler: how many entries of the table exceed 72 random bits. As in the
// reference, the last nine bytes of the pool are dropped rather than used here.
static inline int32_t base_sample(falcon_sampler *sampler) {
  if (sampler->used >= FALCON_POOL_BYTES - 9) refill(sampler);
  uint64_t first = 0, last = 0;
  memcpy(&first, sampler->pool + sampler->used, 8);
  memcpy(&last, sampler->pool + sampler->used + 1, 8);
  sampler->used += 9;
  const vec low = i64_splat((int64_t)(first & UINT32_MAX)), high = i64_splat((int64_t)(last >> 24));
  const uint64_t *lows = keep_in_memory(pqs_falcon_rcdt_low),
                 *highs = keep_in_memory(pqs_falcon_rcdt_high);
  vec count = vec_zero();
  UNROLLED (size_t i = 0; i < FALCON_RCDT_LENGTH; i += 2) {
    const vec borrow = u64_shift_right(i64_sub(low, vec_load(lows + i)), 63);
    count =
        i64_add(count, u64_shift_right(i64_sub(i64_sub(high, vec_load(highs + i)), borrow), 63));
  }
  return i32_first(i64_add(count, i64_zip_high(count, count)));
}

// exp(-r) for r in [0, ln 2], as exp(u) / sqrt(2) with |u| <= ln(2) / 2. Taylor's terms to u^13
// leave an error below 2^-57, so rounding decides the precision: about 2^-51, no worse than that of
// Algorithm 13, ApproxExp. The even and the odd terms take a lane each.
static inline double exp_of_minus(double r) {
  static const double TERMS[7][2] = {{1, 1},
                                     {1. / 2, 1. / 6},
                                     {1. / 24, 1. / 120},
                                     {1. / 720, 1. / 5040},
                                     {1. / 40320, 1. / 362880},
                                     {1. / 3628800, 1. / 39916800},
                                     {1. / 479001600, 1. / 6227020800}};
  vec terms[7];
  load_vectors(terms, 7, keep_in_memory(TERMS), 1);
  const double u = LN2 / 2 - r;
  // Estrin's scheme, since every sample waits for this.
  const vec u2 = f64_splat(u * u), u4 = f64_mul(u2, u2), u8 = f64_mul(u4, u4);
  const vec low = f64_add(f64_add(terms[0], f64_mul(terms[1], u2)),
                          f64_mul(f64_add(terms[2], f64_mul(terms[3], u2)), u4));
  const vec high = f64_add(f64_add(terms[4], f64_mul(terms[5], u2)), f64_mul(terms[6], u4));
  const vec sums = f64_add(low, f64_mul(high, u8));
  return (real_part(sums) + u * imaginary_part(sums)) * SQRT_HALF;
}

// Algorithm 14, BerExp: true with a chance of ccs exp(-x), for x >= 0 and ccs <= 1.
static inline bool ber_exp(falcon_sampler *sampler, double x, double ccs) {
  const int32_t s = floor_of(x * (1 / LN2));
  const uint32_t shift = ((uint32_t)s | nonzero_mask((uint32_t)s >> 6)) & 63;
  // Adding 1 to a number in [0, 1] puts 2^52 times that number in the mantissa.
  const uint64_t chance = bits_of(ccs * exp_of_minus(x - s * LN2) + 1) - bits_of(1);
  const uint64_t z = ((chance << 12) - 1) >> shift;
  for (int position = 56;; position -= 8) {
    const uint32_t difference = next_byte(sampler) - (uint32_t)(z >> position & 0xFF);
    uint32_t order = difference >> 31 | (value_barrier(0 - difference) >> 30 & 2);
    // A tie has a chance of 1/256, and the factor ccs gives every try the same chance of success.
    pqs_declassify(&order, sizeof order);
    if (order != 0 || position == 0) return order & 1;
  }
}

NEVER_INLINE double pqs_falcon_sample(falcon_sampler *sampler, double mu, double inverse_sigma) {
  const int32_t whole = floor_of(mu);
  const double r = mu - whole, ccs = inverse_sigma * sampler->sigma_min;
  const double weight = inverse_sigma * inverse_sigma * 0.5;
  for (;;) {
    const int32_t z0 = base_sample(sampler), b = (int32_t)(next_byte(sampler) & 1);
    const int32_t z = b + (int32_t)value_barrier((uint32_t)(2 * b - 1)) * z0;
    const double x = (z - r) * (z - r) * weight - (z0 * z0) * (1 / (2 * SIGMA_MAX * SIGMA_MAX));
    if (ber_exp(sampler, x, ccs)) return whole + z;
  }
}
