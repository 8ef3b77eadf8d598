// Batches against a sponge that takes one byte at a time. The schemes' digests pin the permutation.
#include "hash/sha3.h"

#include <string.h>

#include "check.h"

enum { MAX_BYTES = 400, MAX_JOBS = 19 };

static uint8_t *byte_at(uint64_t *state, size_t i) { return (uint8_t *)&state[i / 8 * 2] + i % 8; }

static void plain_sponge(sha3_function function, uint8_t *out, size_t out_length, const uint8_t *in,
                         size_t in_length) {
  const size_t rate = function & 0xFF;
  uint64_t state[4 * KECCAK_WORDS] = {0};
  for (size_t i = 0; i < in_length; i++) {
    *byte_at(state, i % rate) ^= in[i];
    if (i % rate == rate - 1) pqs_keccak_permute(state, 2);
  }
  *byte_at(state, in_length % rate) ^= (uint8_t)(function >> 8);
  *byte_at(state, rate - 1) ^= 0x80;
  for (size_t i = 0; i < out_length; i++) {
    if (i % rate == 0) pqs_keccak_permute(state, 2);
    out[i] = *byte_at(state, i % rate);
  }
}

// A job hashes either its own message, split in two, or the output of an earlier job.
static void check_batch(size_t count) {
  static const sha3_function FUNCTIONS[] = {SHA3_256, SHA3_512, SHAKE128, SHAKE256};
  sha3_job jobs[MAX_JOBS];
  uint8_t messages[MAX_JOBS][MAX_BYTES], outputs[MAX_JOBS][MAX_BYTES], expected[MAX_BYTES];
  random_bytes(messages, sizeof messages);
  for (size_t i = 0; i < count; i++) {
    const sha3_job *after = i && next_random() % 3 == 0 ? &jobs[next_random() % i] : NULL;
    const uint8_t *message = after ? after->output : messages[i];
    const size_t length = after ? after->length : next_random() % MAX_BYTES;
    const size_t split = next_random() % (length + 1);
    jobs[i] = (sha3_job){FUNCTIONS[next_random() % 4],
                         .input = {message, split},
                         .suffix = {message + split, length - split},
                         .output = outputs[i],
                         .length = 1 + next_random() % MAX_BYTES,
                         .after = after};
  }
  pqs_sha3_batch(jobs, count);
  for (const sha3_job *job = jobs; job < jobs + count; job++) {
    plain_sponge(job->function, expected, job->length, job->input.bytes,
                 job->input.length + job->suffix.length);
    CHECK(memcmp(job->output, expected, job->length) == 0);
  }
}

// One job's output is passed on in pieces, as another's input.
static void check_pauses(void) {
  uint8_t seed[32], stream[4 * MAX_BYTES], message[sizeof stream] = {0}, hash[32], expected[32];
  random_bytes(seed, sizeof seed);
  sha3_job jobs[] = {
      {SHAKE128, .input = {seed, sizeof seed}, .output = stream, .length = sizeof stream},
      {SHA3_256, .input = {message, sizeof message}, .output = hash, .length = sizeof hash,
       .withheld = sizeof message},
  };
  sha3_batch batch;
  pqs_sha3_begin(&batch, jobs, 2);
  while (jobs[1].withheld) {
    const size_t piece = 1 + next_random() % MAX_BYTES;
    const size_t withheld = jobs[1].withheld > piece ? jobs[1].withheld - piece : 0;
    pqs_sha3_run(&batch, &jobs[0], sizeof stream - withheld);
    memcpy(message, stream, sizeof stream - withheld);
    jobs[1].withheld = withheld;
  }
  pqs_sha3_run(&batch, NULL, 0);
  plain_sponge(SHAKE128, stream, sizeof stream, seed, sizeof seed);
  plain_sponge(SHA3_256, expected, sizeof expected, stream, sizeof stream);
  CHECK(memcmp(hash, expected, sizeof hash) == 0);
}

int main(void) {
  for (size_t trial = 0; trial < 100; trial++) check_pauses();
  for (size_t trial = 0; trial < 1000; trial++) check_batch(1 + trial % MAX_JOBS);
}
