// Algorithm 16, Verify. The expanded form of a public key is the transform of h.
#pragma once

#include "api/signature_methods.h"
#include "falcon/parameters.h"

typedef struct {
  alignas(16) bool is_valid;
  alignas(16) int16_t h_hat[];
} falcon_expanded_public_key;

typedef struct {
  falcon_poly c, s1, s2;
} falcon_verify_scratch;

// Whether ||(s1, s2)||^2 is at most beta^2: 1 or 0, without a branch.
uint32_t pqs_falcon_is_short(const falcon_parameters *parameters, const int16_t *s1,
                             const int16_t *s2);

pqs_status pqs_falcon_check_public_key(const pqs_signature *scheme, const uint8_t *pk,
                                       void *memory);

bool pqs_falcon_verify(const pqs_signature *scheme, const uint8_t *sig, const pqs_message *message,
                       const uint8_t *pk, expansion expanded, void *memory);
