// Shortened narrow-sense binary BCH codes, in constant time. A codeword is the message, then the
// parity, then zero bits up to the bytes that field_bits * errors bits take. Its first bit, the top
// one of byte 0, is the leading coefficient.
#pragma once

#include <stdalign.h>
#include <stddef.h>
#include <stdint.h>

enum {
  BCH_MAX_FIELD_BITS = 9,
  BCH_MAX_ERRORS = 20,
  BCH_MAX_MESSAGE_BYTES = 32,
  BCH_PARITY_WORDS = 3,
  BCH_MAX_CODEWORD_BYTES = 55,
};

// scripts/tables/outputs/lac.ts generates these. Field elements are polynomials in alpha.
typedef struct {
  // The generator without its leading term, from the top bit of word 0 down.
  uint64_t generator[BCH_PARITY_WORDS];
  size_t message_bytes, parity_bits, errors;
  unsigned field_bits;
  int16_t field_polynomial;
  // For syndrome j + 1: the minimal polynomial of alpha^(j + 1), and that root's first powers.
  int16_t minimal_polynomials[2 * BCH_MAX_ERRORS];
  int16_t root_powers[BCH_MAX_FIELD_BITS][2 * BCH_MAX_ERRORS];
  // For bit i of message byte j, at 8j + i: where the error locator vanishes if that bit is wrong.
  int16_t error_roots[8 * BCH_MAX_MESSAGE_BYTES];
} bch_code;

static inline size_t bch_codeword_bytes(const bch_code *code) {
  return code->message_bytes + (code->field_bits * code->errors + 7) / 8;
}

// Appends the parity to the message in `codeword`.
void pqs_bch_encode(const bch_code *code, uint8_t *codeword);

// Corrects the message in `codeword`. With more than `errors` wrong bits, it becomes some other
// one.
void pqs_bch_correct(const bch_code *code, uint8_t *codeword);
