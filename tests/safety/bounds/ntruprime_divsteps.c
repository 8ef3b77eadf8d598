// Division steps multiply by values that are not known in advance, so intervals do not apply. This
// tries every multiplier on the plain back end instead.
#include "ntruprime.h"
#include "ntruprime/divsteps.c"

// A step is two Barrett multiplications. Each gives at most q / 2 + |a| * error / 2^15.
static void check_steps_keep_their_bound(const prime_field *prime, int64_t q) {
  const field_lanes field = load_field(prime);
  const int64_t bound = q * 14 / 10;
  for (int32_t any = INT16_MIN; any <= INT16_MAX; any++) {
    const vec value = field_reduce(i16_splat((int16_t)any), field);
    const multiplier w = make_multiplier(value, field, i16_splat(prime->reciprocal_fraction));
    const int64_t error = llabs(i16_first(w.value) * 32768LL - i16_first(w.quotient) * q);
    CHECK(q + 2 * bound * error / 32768 <= bound);
  }
}

int main(void) {
  for (size_t i = 0; i < RING_COUNT; i++) {
    check_steps_keep_their_bound(RINGS[i]->field, modulus_of(RINGS[i]));
  }
}
