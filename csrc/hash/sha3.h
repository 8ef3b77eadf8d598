// SHA-3 and SHAKE, in batches. The sponges of a batch share the Keccak lanes: when one finishes,
// the next takes its lane, so unrelated hashes of any length keep them busy.
#pragma once

#include "hash/keccak.h"
#include "hash/span.h"

// The rate in bytes, and above it the padding's first byte.
typedef enum {
  SHA3_256 = 136 | 0x06 << 8,
  SHA3_512 = 72 | 0x06 << 8,
  SHAKE128 = 168 | 0x1F << 8,
  SHAKE256 = 136 | 0x1F << 8,
} sha3_function;

enum { SHAKE128_RATE = 168, SHAKE256_RATE = 136 };

// Turns a block of output into more values at `output`, which holds `filled` of them so far, and
// returns the new total. It may read up to 16 bytes past the block.
typedef size_t block_sampler(void *output, size_t filled, const uint8_t *block);

typedef struct sha3_job {
  sha3_function function;
  // Belongs to the batch, and starts as zero.
  uint8_t progress;
  // The message is `input`, then either the first `nonce_length` bytes of `nonce` or `suffix`.
  uint8_t nonce[2], nonce_length;
  byte_span input, suffix;
  // `length` counts bytes, or values if there is a sampler.
  void *output;
  size_t length;
  block_sampler *sampler;
  // An earlier job of the batch that must finish first, because it writes this one's message.
  const struct sha3_job *after;
  // How many bytes at the end of `input` are yet to be written. See pqs_sha3_run().
  size_t withheld;
} sha3_job;

// Jobs start in order as they become ready, so put long chains first and short jobs last.
void pqs_sha3_batch(sha3_job *jobs, size_t count);

typedef struct {
  sha3_job *job;    // NULL while the lane is idle
  uint64_t *state;  // at a stride of KECCAK_LANES
  byte_span unread, suffix;
  bool squeezing;
  size_t filled;
} sha3_lane;

// A batch that can pause, for a caller that turns the start of one job's output into the start of
// another's input. It points into itself, and so must not move.
typedef struct {
  keccak_states states;
  sha3_lane lanes[KECCAK_LANES];
  sha3_job *first_waiting, *end;
} sha3_batch;

void pqs_sha3_begin(sha3_batch *batch, sha3_job *jobs, size_t count);

// Runs until `job` has finished or has written `length` of its output or, if it is NULL, until no
// job can go on. A job with withheld input keeps its lane while it waits, so have at most one,
// last.
void pqs_sha3_run(sha3_batch *batch, const sha3_job *job, size_t length);

static inline sha3_job sha3_256_job(uint8_t out[32], const uint8_t *input, size_t length,
                                    const sha3_job *after) {
  return (sha3_job){SHA3_256, .input = {input, length}, .output = out, .length = 32,
                    .after = after};
}

// A batch of one.
static inline void sha3_alone(sha3_job job) { pqs_sha3_batch(&job, 1); }

static inline void sha3(sha3_function function, uint8_t *output, size_t length,
                        const uint8_t *input, size_t input_length) {
  pqs_sha3_batch(
      &(sha3_job){function, .input = {input, input_length}, .output = output, .length = length}, 1);
}
