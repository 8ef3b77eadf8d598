#include "hash/sha3.h"

#include <string.h>

#include "backend/compiler.h"

enum { WAITING, RUNNING, FINISHED };

static size_t rate_of(const sha3_job *job) { return job->function & 0xFF; }

// For a position that is a multiple of 8.
static uint64_t *word_at(uint64_t *state, size_t position) {
  return (uint64_t *)((uint8_t *)state + KECCAK_LANES * position);
}

static sha3_job *next_ready(sha3_job *job, const sha3_job *end) {
  for (; job < end; job++) {
    if (job->progress == WAITING && (!job->after || job->after->progress == FINISHED)) return job;
  }
  return NULL;
}

static void start(sha3_lane *lane, sha3_job *job) {
  job->progress = RUNNING;
  lane->job = job;
  lane->unread = job->input;
  lane->suffix = job->nonce_length ? (byte_span){job->nonce, job->nonce_length} : job->suffix;
  lane->squeezing = false;
  lane->filled = 0;
  UNROLLED (size_t i = 0; i < KECCAK_WORDS; i++) lane->state[KECCAK_LANES * i] = 0;
}

// Absorbs as many whole words of the span as fit from `position` on; returns the new position.
static size_t absorb_words(uint64_t *state, size_t position, size_t rate, byte_span *span) {
  const size_t room = rate - position, whole = span->length & ~(size_t)7;
  const size_t length = whole < room ? whole : room;
  const uint8_t *bytes = span->bytes;
  for (size_t i = 0; i < length; i += 8) {
    uint64_t word = 0;
    memcpy(&word, bytes + i, 8);
    *word_at(state, position + i) ^= word;
  }
  if (length) *span = (byte_span){bytes + length, span->length - length};
  return position + length;
}

static void absorb_byte(uint64_t *state, size_t position, uint64_t byte) {
  state[position / 8 * KECCAK_LANES] ^= byte << 8 * (position % 8);
}

static void absorb_block(sha3_lane *lane) {
  const size_t rate = rate_of(lane->job);
  byte_span *const unread = &lane->unread;
  for (size_t position = 0;;) {
    if (position % 8 == 0) position = absorb_words(lane->state, position, rate, unread);
    for (; position < rate && unread->length > 0; unread->length--) {
      absorb_byte(lane->state, position++, *unread->bytes++);
    }
    if (position == rate) return;
    if (lane->suffix.length == 0) {
      absorb_byte(lane->state, position, (uint64_t)lane->job->function >> 8);
      absorb_byte(lane->state, rate - 1, 0x80);
      lane->squeezing = true;
      return;
    }
    *unread = lane->suffix;
    lane->suffix.length = 0;
  }
}

static void copy_words(uint8_t *out, uint64_t *state, size_t length) {
  if (length == SHAKE128_RATE) {
    UNROLLED (size_t i = 0; i < SHAKE128_RATE; i += 8) memcpy(out + i, word_at(state, i), 8);
    return;
  }
  size_t i = 0;
  for (; i + 8 <= length; i += 8) memcpy(out + i, word_at(state, i), 8);
  for (; i < length; i++) out[i] = (uint8_t)(state[i / 8 * KECCAK_LANES] >> 8 * (i % 8));
}

static void squeeze_block(sha3_lane *lane) {
  sha3_job *job = lane->job;
  if (job->sampler) {
    uint64_t block[SHAKE128_RATE / 8 + 2];
    UNROLLED (size_t i = 0; i < sizeof block / 8; i++) block[i] = lane->state[KECCAK_LANES * i];
    lane->filled = job->sampler(job->output, lane->filled, (const uint8_t *)block);
  } else {
    const size_t wanted = job->length - lane->filled, rate = rate_of(job);
    const size_t length = wanted < rate ? wanted : rate;
    copy_words((uint8_t *)job->output + lane->filled, lane->state, length);
    lane->filled += length;
  }
  if (lane->filled >= job->length) {
    job->progress = FINISHED;
    lane->job = NULL;
  }
}

static bool is_starved(const sha3_lane *lane) {
  const size_t withheld = lane->job->withheld;
  return withheld && lane->unread.length < withheld + rate_of(lane->job);
}

// Returns whether the lane needs a permutation now.
static bool feed(sha3_batch *batch, sha3_lane *lane) {
  if (!lane->job) {
    sha3_job *job = batch->first_waiting;
    while (job < batch->end && job->progress != WAITING) job++;
    batch->first_waiting = job;
    job = next_ready(job, batch->end);
    if (!job) return false;
    start(lane, job);
  }
  if (lane->squeezing) return true;
  if (is_starved(lane)) return false;
  absorb_block(lane);
  return true;
}

static bool has_written(const sha3_lane *lane, const sha3_job *job, size_t length) {
  if (job->progress != RUNNING) return job->progress == FINISHED;
  while (lane->job != job) lane++;
  return lane->filled >= length;
}

// A lane whose job waits for input must come out as it was. With two lanes, both are busy here.
static void permute_together(sha3_batch *batch, const sha3_lane *waiting) {
  uint64_t kept[KECCAK_WORDS];
  const bool must_keep = KECCAK_LANES > 2 && waiting;
  for (size_t i = 0; must_keep && i < KECCAK_WORDS; i++) kept[i] = waiting->state[KECCAK_LANES * i];
  pqs_keccak_permute_all(&batch->states);
  for (size_t i = 0; must_keep && i < KECCAK_WORDS; i++) waiting->state[KECCAK_LANES * i] = kept[i];
}

void pqs_sha3_begin(sha3_batch *batch, sha3_job *jobs, size_t count) {
  UNROLLED (size_t i = 0; i < KECCAK_LANES; i++) {
    batch->lanes[i].job = NULL;
    batch->lanes[i].state = words_of(&batch->states) + i;
  }
  batch->first_waiting = jobs;
  batch->end = jobs + count;
}

void pqs_sha3_run(sha3_batch *batch, const sha3_job *job, size_t length) {
  sha3_lane *const lanes = batch->lanes, *const end = lanes + KECCAK_LANES;
  while (!job || !has_written(lanes, job, length)) {
    size_t busy = 0;
    uint64_t *busy_states[KECCAK_LANES];
    const sha3_lane *waiting = NULL;
    for (sha3_lane *lane = lanes; lane < end; lane++) {
      if (feed(batch, lane)) {
        busy_states[busy++] = lane->state;
      } else if (lane->job) {
        waiting = lane;
      }
    }
    if (busy == 0) return;

    if (busy > MOST_STATES_APART) {
      permute_together(batch, waiting);
    } else {
      while (busy > 0) pqs_keccak_permute(busy_states[--busy], KECCAK_LANES);
    }

    for (sha3_lane *lane = lanes; lane < end; lane++) {
      if (lane->job && lane->squeezing) squeeze_block(lane);
    }
  }
}

// Inlined, the batch would sit in the frame of every caller up the stack.
NEVER_INLINE void pqs_sha3_batch(sha3_job *jobs, size_t count) {
  sha3_batch batch;
  pqs_sha3_begin(&batch, jobs, count);
  pqs_sha3_run(&batch, NULL, 0);
}
