// The four ways to multiply for Saber, behind the signature of saber/multiply.h. Coefficients are
// read modulo q. The NTTs also need l * 256 * |a| * |b| <= 12582912 for their centred values.
#pragma once

#include "saber/parameters.h"

// No entry or multiplier is larger.
enum { SABER_STRATEGY_OPERAND_BYTES = 3584 };

typedef struct {
  size_t entry_bytes;
  size_t multiplier_bytes;
  void (*prepare_entry)(void *out, const saber_poly *in);
  void (*prepare_multiplier)(void *out, const saber_poly *in);
  void (*dot)(saber_poly *out, const void *row, const void *vector, size_t l);
} saber_strategy;

extern const saber_strategy saber_by_toom4, saber_by_ntt16, saber_by_ntt32, saber_by_nussbaumer;
