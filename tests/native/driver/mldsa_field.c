// Prints the rounding of every residue, as the lines that CCTV's ML-DSA field digest absorbs.
#include <pq_simd/mldsa.h>

#include "check.h"
#include "mldsa/rounding.h"
#include "mldsa_hints.h"

enum { N = MLDSA_N, Q = MLDSA_Q, LINES = 12, LINE_BYTES = 9 };

typedef struct {
  poly16 high, hinted;
  poly32 low;
} decomposed;

static void decompose(decomposed *out, const mldsa_parameters *parameters, const poly32 *r) {
  out->low = *r;
  pqs_mldsa_decompose(parameters, &out->high, &out->low);
  out->hinted = out->high;
  use_hints_everywhere(parameters, &out->hinted, &out->low);
}

// Writes backwards from `end`, and returns the start. printf() would take minutes under QEMU.
static char *prepend_line(char *end, int32_t value) {
  *--end = '\n';
  for (int32_t rest = abs(value);; rest /= 10) {
    *--end = (char)('0' + rest % 10);
    if (rest < 10) break;
  }
  if (value < 0) *--end = '-';
  return end;
}

int main(void) {
  static const poly16 NO_SECRET;
  for (int32_t first = 0; first < Q; first += N) {
    poly32 r;
    poly16 t1, t0_fields;
    decomposed by88, by32;
    for (int32_t i = 0; i < N; i++) r.coefficients[i] = (first + i) % Q;
    pqs_mldsa_power2round(&t1, &t0_fields, &r, NO_SECRET.coefficients, 0);
    decompose(&by88, pqs_mldsa44.parameters, &r);
    decompose(&by32, pqs_mldsa65.parameters, &r);

    for (int32_t i = 0; i < N && first + i < Q; i++) {
      const int32_t nearest = centred(first + i, Q);
      const int32_t low88 = by88.low.coefficients[i], low32 = by32.low.coefficients[i];
      const int32_t values[LINES] = {nearest,
                                     abs(nearest),
                                     t1.coefficients[i],
                                     residue(4096 - t0_fields.coefficients[i], Q),
                                     by88.high.coefficients[i],
                                     by88.hinted.coefficients[i],
                                     low88,
                                     abs(low88),
                                     by32.high.coefficients[i],
                                     by32.hinted.coefficients[i],
                                     low32,
                                     abs(low32)};
      char text[LINES * LINE_BYTES], *const end = text + sizeof text, *start = end;
      for (size_t line = LINES; line-- > 0;) start = prepend_line(start, values[line]);
      CHECK(fwrite(start, (size_t)(end - start), 1, stdout) == 1);
    }
  }
}
