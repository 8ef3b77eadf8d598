// Builds the library's 16-bit NTT again. The including file first defines mod16_mul or mod16_reduce
// as its own, and NAMED, which gives the functions their own names. It includes no other header of
// arith/.
// A lower level has renamed them already.
#undef pqs_ntt16_forward
#undef pqs_ntt16_prepare
#undef pqs_ntt16_dot
#undef pqs_ntt16_inverse
#define pqs_ntt16_forward NAMED(forward)
#define pqs_ntt16_prepare NAMED(prepare)
#define pqs_ntt16_dot NAMED(dot)
#define pqs_ntt16_inverse NAMED(inverse)
#include "arith/ntt16.c"  // NOLINT(bugprone-suspicious-include): the point is to time that code.
#include "rings/kyber/product.h"
#include "rings/kyber/tables.h"
