// Builds the library's NTT again. The including file defines rival_mul(); set_quotient(), which
// replaces one lane's quotient; and NAMED, which gives the functions their own names.
#include "mldsa/parameters.h"
#include "multipliers/mldsa/quotients.h"

static void convert(factor32 *w) {
  for (size_t i = 0; i < 4; i++) set_quotient(&w->quotient[i], w->value[i]);
}

void NAMED(tables)(rival_tables *out) {
  ntt32_ring *ring = &out->ring;
  *ring = pqs_mldsa_ring;
  convert(&ring->modulus.one);
  convert(&ring->scale);
  convert(&ring->scaled_twiddle);
  for (size_t i = 0; i < sizeof ring->twiddles / sizeof *ring->twiddles; i++)
    convert(&ring->twiddles[i]);
}

vec NAMED(mul)(vec a, const factor32 *w, vec q) { return rival_mul(a, w, q); }

// For all of (-q, 2q). Neon's mod32_settle() counts on its own products staying below q.
static inline vec rival_settle(vec product, vec q) {
  const vec raised = i32_add(product, vec_and(q, i32_shift_right(product, 31)));
  return i32_sub(raised, vec_and_not(q, i32_greater(q, raised)));
}

#define mod32_mul rival_mul
#define mod32_settle rival_settle
#define pqs_ntt32_forward NAMED(forward)
#define pqs_ntt32_inverse NAMED(inverse)
#define pqs_ntt32_dot NAMED(dot)
#include "arith/ntt32.c"  // NOLINT(bugprone-suspicious-include): the point is to time that code.
