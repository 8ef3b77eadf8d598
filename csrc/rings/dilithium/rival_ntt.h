// Builds the library's NTT again. The including file first defines rival_mul(), and NAMED, which
// gives the functions their own names.
vec NAMED(mul)(vec a, const factor32 *w, vec q) { return rival_mul(a, w, q); }

// For all of (-2q, 2q). A back end's own mod32_settle() counts on its own, smaller products.
static inline vec rival_settle(vec product, vec q) {
  const vec raised = i32_add(product, vec_and(i32_add(q, q), i32_shift_right(product, 31)));
  return i32_sub(raised, vec_and_not(q, i32_greater(q, raised)));
}

#define mod32_mul rival_mul
#define mod32_settle rival_settle
// A lower level has renamed them already.
#undef pqs_ntt32_forward
#undef pqs_ntt32_inverse
#undef pqs_ntt32_dot
#define pqs_ntt32_forward NAMED(forward)
#define pqs_ntt32_inverse NAMED(inverse)
#define pqs_ntt32_dot NAMED(dot)
#include "arith/ntt32.c"  // NOLINT(bugprone-suspicious-include): the point is to time that code.
#include "rings/dilithium/product.h"
#include "rings/dilithium/rivals.h"
