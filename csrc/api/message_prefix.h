// What FIPS 204 and FIPS 205 put before the bytes of a message, to make M'.
#pragma once

#include <pq_simd/signature.h>
#include <stdbool.h>
#include <string.h>

enum { MAX_CONTEXT_BYTES = 255, HASH_OID_BYTES = 11 };
enum { MAX_PREFIX_BYTES = 2 + MAX_CONTEXT_BYTES + HASH_OID_BYTES };

// Writes 0 || |ctx| || ctx for a whole message, or 1 || |ctx| || ctx || OID for a digest. Returns
// the end of that.
static inline uint8_t *write_message_prefix(uint8_t *end, const pqs_message *message) {
  // The DER of 2.16.840.1.101.3.4.2.x, but for that last arc.
  static const uint8_t HASH_OID[HASH_OID_BYTES - 1] = {6, 9, 0x60, 0x86, 0x48, 1, 0x65, 3, 4, 2};
  if (message->form == PQS_PREFIXED_MESSAGE) return end;
  const bool is_digest = message->form != PQS_WHOLE_MESSAGE;
  *end++ = is_digest;
  *end++ = (uint8_t)message->context_length;
  for (size_t i = 0; i < message->context_length; i++) *end++ = message->context[i];
  if (is_digest) {
    memcpy(end, HASH_OID, sizeof HASH_OID);
    end += sizeof HASH_OID;
    *end++ = (uint8_t)message->form;
  }
  return end;
}
