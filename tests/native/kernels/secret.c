#include "arith/secret.h"

#include <string.h>

#include "check.h"

int main(void) {
  enum { MAX_BYTES = 50 };
  for (size_t length = 1; length <= MAX_BYTES; length++) {
    uint8_t a[MAX_BYTES], b[MAX_BYTES];
    random_bytes(a, length);
    memcpy(b, a, length);
    for (size_t bit = 0; bit < 8 * length; bit++) {
      CHECK(pqs_mismatch_mask(a, b, length) == 0);
      b[bit / 8] ^= (uint8_t)(1 << bit % 8);
      pqs_copy_if(0, b, a, length);
      CHECK(pqs_mismatch_mask(a, b, length) == UINT32_MAX);
      pqs_copy_if(UINT32_MAX, b, a, length);
    }
  }
}
