#include <assert.h>

#include "api/signature_methods.h"

static_assert(sizeof(pqs_mu_stream) == sizeof(shake256_stream), "one is the other, made opaque");

static bool is_acceptable(const pqs_signature *scheme, const pqs_message *message) {
  static const uint8_t DIGEST_BYTES[PQS_MU] = {
      [PQS_DIGEST_SHA224] = 28,     [PQS_DIGEST_SHA256] = 32,   [PQS_DIGEST_SHA384] = 48,
      [PQS_DIGEST_SHA512] = 64,     [PQS_DIGEST_SHA3_224] = 28, [PQS_DIGEST_SHA3_256] = 32,
      [PQS_DIGEST_SHA3_384] = 48,   [PQS_DIGEST_SHA3_512] = 64, [PQS_DIGEST_SHA512_224] = 28,
      [PQS_DIGEST_SHA512_256] = 32, [PQS_DIGEST_SHAKE128] = 32, [PQS_DIGEST_SHAKE256] = 64,
  };
  const size_t form = message->form, length = message->length;
  if (form >= PQS_MU) {
    if (message->context_length > 0) return false;
    if (form == PQS_MU) return scheme->methods->begin_mu && length == PQS_MU_BYTES;
    if (form == PQS_PREFIXED_MESSAGE) return scheme->max_context_bytes > 0;
    return form == PQS_SALTED_STREAM && scheme->methods->begin_salted &&
           length == PQS_MU_STREAM_BYTES;
  }
  if (message->context_length > scheme->max_context_bytes) return false;
  return form == PQS_WHOLE_MESSAGE ||
         (length == DIGEST_BYTES[form] && length >= scheme->min_digest_bytes);
}

void pqs_signature_generate(const pqs_signature *scheme, uint8_t *public_key, uint8_t *private_key,
                            const uint8_t *random, void *workspace) {
  PICK_LEVEL(scheme);
  scheme->methods->generate(scheme, public_key, private_key, random, workspace);
  pqs_clear_traces(workspace, scheme->scratch_bytes + scheme->private_cache_bytes);
}

pqs_status pqs_signature_check_public_key(const pqs_signature *scheme, const uint8_t *public_key,
                                          void *workspace) {
  PICK_LEVEL(scheme);
  if (!scheme->methods->check_public_key) return PQS_OK;
  const pqs_status status = scheme->methods->check_public_key(scheme, public_key, workspace);
  pqs_wipe(workspace, scheme->verify_scratch_bytes);
  return status;
}

pqs_status pqs_signature_check_private_key(const pqs_signature *scheme, uint8_t *public_key,
                                           const uint8_t *private_key, void *cache,
                                           void *workspace) {
  PICK_LEVEL(scheme);
  const size_t cache_bytes = scheme->private_cache_bytes, scratch_bytes = scheme->scratch_bytes;
  const expansion expanded = pqs_open_cache(cache, cache_bytes, workspace, scratch_bytes);
  const pqs_status status =
      scheme->methods->check_private_key(scheme, public_key, private_key, expanded, workspace);
  pqs_clear_traces(workspace,
                   scratch_bytes + pqs_close_checked_cache(cache, cache_bytes, expanded, status));
  return status;
}

pqs_status pqs_signature_sign(const pqs_signature *scheme, uint8_t *signature,
                              const pqs_message *message, const uint8_t *private_key, void *cache,
                              const uint8_t *random, void *workspace) {
  PICK_LEVEL(scheme);
  if (!is_acceptable(scheme, message)) return PQS_INVALID_MESSAGE;
  if (!random && scheme->methods->needs_random) return PQS_NEEDS_RANDOM;
  const size_t cache_bytes = scheme->private_cache_bytes, scratch_bytes = scheme->scratch_bytes;
  const expansion expanded = pqs_open_cache(cache, cache_bytes, workspace, scratch_bytes);
  scheme->methods->sign(scheme, signature, message, private_key, expanded, random, workspace);
  pqs_clear_traces(workspace, scratch_bytes + pqs_close_cache(cache, cache_bytes, expanded));
  return PQS_OK;
}

pqs_status pqs_signature_verify(const pqs_signature *scheme, const uint8_t *signature,
                                const pqs_message *message, const uint8_t *public_key, void *cache,
                                void *workspace) {
  PICK_LEVEL(scheme);
  if (!is_acceptable(scheme, message)) return PQS_INVALID_MESSAGE;
  const size_t cache_bytes = scheme->public_cache_bytes;
  const size_t scratch_bytes = scheme->verify_scratch_bytes;
  const expansion expanded = pqs_open_cache(cache, cache_bytes, workspace, scratch_bytes);
  const bool valid =
      scheme->methods->verify(scheme, signature, message, public_key, expanded, workspace);
  pqs_wipe(workspace, scratch_bytes + pqs_close_cache(cache, cache_bytes, expanded));
  return valid ? PQS_OK : PQS_INVALID_SIGNATURE;
}

pqs_status pqs_mu_begin(const pqs_signature *scheme, pqs_mu_stream *stream,
                        const uint8_t *public_key, const uint8_t *context, size_t context_length) {
  PICK_LEVEL(scheme);
  const pqs_message message = {.context = context, .context_length = context_length};
  if (!scheme->methods->begin_mu || !is_acceptable(scheme, &message)) return PQS_INVALID_MESSAGE;
  pqs_wipe(stream, sizeof *stream);
  scheme->methods->begin_mu(scheme, (shake256_stream *)stream, public_key, &message);
  return PQS_OK;
}

static const shake256_methods *stream_methods(void) {
  const shake256_methods *methods = &pqs_shake256;
  PICK_LEVEL(methods);
  return methods;
}

void pqs_mu_update(pqs_mu_stream *stream, const uint8_t *bytes, size_t length) {
  stream_methods()->absorb((shake256_stream *)stream, bytes, length);
}

void pqs_mu_finish(pqs_mu_stream *stream, uint8_t mu[PQS_MU_BYTES]) {
  stream_methods()->finish((shake256_stream *)stream, mu, PQS_MU_BYTES);
  pqs_wipe(stream, sizeof *stream);
}

void pqs_salted_begin(const pqs_signature *scheme, void *stream, const uint8_t *salt,
                      const uint8_t *public_key, const uint8_t *context, size_t context_length) {
  PICK_LEVEL(scheme);
  const pqs_message message = {.context = context, .context_length = context_length};
  assert(is_acceptable(scheme, &message));
  scheme->methods->begin_salted(scheme, stream, salt, public_key, &message);
}

void pqs_salted_update(const pqs_signature *scheme, void *stream, const uint8_t *bytes,
                       size_t length) {
  PICK_LEVEL(scheme);
  scheme->methods->update_salted(scheme, stream, bytes, length);
}
