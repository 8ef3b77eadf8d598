// What a family implements to be a signature scheme. <pq_simd/signature.h> gives the meaning of
// each function. The public functions check the message first, and wipe `scratch` and the stack
// afterwards, so these need not.
#pragma once

#include <pq_simd/signature.h>

#include "api/memory.h"
#include "api/salted_stream.h"
#include "hash/shake_stream.h"

typedef struct pqs_signature_methods {
  // May use the whole workspace.
  void (*generate)(const pqs_signature *scheme, uint8_t *public_key, uint8_t *private_key,
                   const uint8_t *random, void *workspace);
  pqs_status (*check_private_key)(const pqs_signature *scheme, uint8_t *public_key,
                                  const uint8_t *private_key, expansion expanded, void *scratch);
  void (*sign)(const pqs_signature *scheme, uint8_t *signature, const pqs_message *message,
               const uint8_t *private_key, expansion expanded, const uint8_t *random,
               void *scratch);
  // May use only `verify_scratch_bytes`.
  bool (*verify)(const pqs_signature *scheme, const uint8_t *signature, const pqs_message *message,
                 const uint8_t *public_key, expansion expanded, void *scratch);
  // Absorbs all that comes before the bytes of the message. NULL if the scheme has no mu.
  void (*begin_mu)(const pqs_signature *scheme, shake256_stream *stream, const uint8_t *public_key,
                   const pqs_message *message);
  // NULL where any bytes are a public key.
  pqs_status (*check_public_key)(const pqs_signature *scheme, const uint8_t *public_key,
                                 void *scratch);
  // See api/salted_stream.h. NULL if the scheme has mu instead.
  void (*begin_salted)(const pqs_signature *scheme, void *stream, const uint8_t *salt,
                       const uint8_t *public_key, const pqs_message *message);
  void (*update_salted)(const pqs_signature *scheme, void *stream, const uint8_t *bytes,
                        size_t length);
  bool needs_random;
} pqs_signature_methods;
