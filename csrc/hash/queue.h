// Keccak states cost much less together than apart, so an algorithm does not call a hash. It
// queues it, with the job whose output it needs, and runs the queue before it reads a result.
#pragma once

#include "hash/sha3.h"

typedef struct {
  sha3_job *first, *end;
} sha3_queue;

// `room` must hold every job that will be queued.
static inline sha3_queue empty_queue(sha3_job *room) { return (sha3_queue){room, room}; }

static inline const sha3_job *enqueue(sha3_queue *queue, sha3_job job) {
  *queue->end = job;
  return queue->end++;
}

static inline void run_queue(const sha3_queue *queue) {
  pqs_sha3_batch(queue->first, (size_t)(queue->end - queue->first));
}
