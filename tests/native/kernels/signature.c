// The parts of the C API that the digests do not reach: contexts, digests, streams and refusals.
#include <pq_simd/mldsa.h>
#include <stdbool.h>
#include <string.h>

#include "check.h"

enum { MAX_BYTES = 5000, MESSAGE_BYTES = 700 };

static uint8_t public_key[MAX_BYTES], private_key[MAX_BYTES], bytes[MESSAGE_BYTES];
static void *workspace;

static bool signs(const pqs_signature *scheme, pqs_message message) {
  static uint8_t signature[MAX_BYTES];
  const pqs_status status =
      pqs_signature_sign(scheme, signature, &message, private_key, NULL, NULL, workspace);
  CHECK(status == PQS_OK || status == PQS_INVALID_MESSAGE);
  CHECK(pqs_signature_verify(scheme, signature, &message, public_key, NULL, workspace) == status);
  return status == PQS_OK;
}

static void check_refusals(const pqs_signature *scheme, bool is_mldsa65) {
  const size_t longest = scheme->max_context_bytes;
  CHECK(longest == (is_mldsa65 ? 255 : 0));
  CHECK(signs(scheme, (pqs_message){0}));
  CHECK(signs(scheme, (pqs_message){bytes, 9, bytes, longest}));
  CHECK(!signs(scheme, (pqs_message){bytes, 9, bytes, longest + 1}));
  CHECK(signs(scheme, (pqs_message){bytes, 48, bytes, longest, PQS_DIGEST_SHA384}) == is_mldsa65);
  CHECK(!signs(scheme, (pqs_message){bytes, 32, .form = PQS_DIGEST_SHA256}));
  CHECK(!signs(scheme, (pqs_message){bytes, 48, .form = PQS_DIGEST_SHA512}));
  CHECK(!signs(scheme, (pqs_message){bytes, 63, .form = PQS_MU}));
  CHECK(!signs(scheme, (pqs_message){bytes, 64, bytes, 1, PQS_MU}));
  pqs_mu_stream stream;
  CHECK(pqs_mu_begin(scheme, &stream, public_key, bytes, longest + 1) == PQS_INVALID_MESSAGE);
}

static void check_stream(const pqs_signature *scheme) {
  const size_t length = next_random() % MESSAGE_BYTES;
  const pqs_message whole = {bytes, length, bytes, next_random() % (scheme->max_context_bytes + 1)};
  pqs_mu_stream stream;
  CHECK(pqs_mu_begin(scheme, &stream, public_key, whole.context, whole.context_length) == PQS_OK);
  for (size_t done = 0; done < length;) {
    const size_t step = next_random() % (length - done + 1);
    pqs_mu_update(&stream, bytes + done, step);
    done += step;
  }
  uint8_t mu[PQS_MU_BYTES], signature[MAX_BYTES];
  pqs_mu_finish(&stream, mu);
  CHECK(memcmp(&stream, &(pqs_mu_stream){{0}}, sizeof stream) == 0);

  const pqs_message hashed = {mu, sizeof mu, .form = PQS_MU};
  CHECK(pqs_signature_sign(scheme, signature, &hashed, private_key, NULL, mu, workspace) == PQS_OK);
  CHECK(pqs_signature_verify(scheme, signature, &whole, public_key, NULL, workspace) == PQS_OK);
}

int main(void) {
  const pqs_signature *const schemes[] = {&pqs_mldsa65, &pqs_dilithium2};
  random_bytes(bytes, sizeof bytes);
  for (size_t i = 0; i < 2; i++) {
    workspace = allocate(schemes[i]->workspace_bytes);
    pqs_signature_generate(schemes[i], public_key, private_key, bytes, workspace);
    check_refusals(schemes[i], i == 0);
    for (unsigned trial = 0; trial < 12; trial++) check_stream(schemes[i]);
    free(workspace);
  }
}
