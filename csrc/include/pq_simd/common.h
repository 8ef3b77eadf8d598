// What every scheme of the C library shares. The library has no heap, global state or I/O.
//
// workspace  `workspace_bytes` of scratch memory, aligned to PQS_ALIGNMENT. It may hold anything
//            before a call, and holds no secret after it. Threads must not share one.
// cache      NULL, or `*_cache_bytes` of memory that belongs to one key, aligned likewise and
//            zeroed before its first use. That use stores the key's expanded form there. Later uses
//            only read it, and are faster. Threads may share one, filled or not. A private key's
//            cache is as secret as the key: pqs_wipe() it. Its layout changes between versions and
//            targets, so never store or send it.
// random     Fresh bytes from a cryptographic generator.
//
// Byte strings need no alignment. An output must not overlap any other argument.
#pragma once

#include <stddef.h>

// A shared library exports only what stands between these two.
#if defined(__GNUC__) && !defined(__wasm__) && !defined(PQS_LOWER_LEVEL)
#define PQS_PUSH_VISIBILITY _Pragma("GCC visibility push(default)")
#define PQS_POP_VISIBILITY _Pragma("GCC visibility pop")
#else
#define PQS_PUSH_VISIBILITY
#define PQS_POP_VISIBILITY
#endif
#ifdef __cplusplus
#define PQS_BEGIN_PUBLIC PQS_PUSH_VISIBILITY extern "C" {
#define PQS_END_PUBLIC \
  }                    \
  PQS_POP_VISIBILITY
#else
#define PQS_BEGIN_PUBLIC PQS_PUSH_VISIBILITY
#define PQS_END_PUBLIC PQS_POP_VISIBILITY
#endif

PQS_BEGIN_PUBLIC

enum {
  PQS_ALIGNMENT = 16,
  // No call uses more stack than this. One that handles a secret clears this much before it
  // returns.
  PQS_STACK_BYTES = 16384,
};

typedef enum pqs_status {
  PQS_OK = 0,
  PQS_RETRY = 1,              // Key generation needs more randomness.
  PQS_UNREDUCED_KEY = 2,      // The key holds a coefficient that is out of range.
  PQS_KEY_HASH_MISMATCH = 3,  // The private key's hash of its public key is wrong.
  PQS_INCONSISTENT_KEY = 4,   // The parts of the private key do not belong together.
  PQS_INVALID_SIGNATURE = 5,
  PQS_INVALID_MESSAGE = 6,    // The scheme does not take this context, digest or length.
  PQS_LOW_ORDER_POINT = 7,    // Any X25519 secret with this point would be zero.
  PQS_INVALID_TAG = 8,        // A sealed message is not authentic.
  PQS_INVALID_FACTOR = 9,     // A coefficient is past its bound.
  PQS_UNKNOWN_STRATEGY = 10,  // The ring has no such strategy, or no NTT.
  PQS_NEEDS_RANDOM = 11,      // The scheme has no deterministic signatures.
  PQS_WRONG_HEADER = 12,      // The first byte of a Falcon key is not that of its kind and size.
} pqs_status;

// Zeroes memory in a way that the compiler cannot drop.
void pqs_wipe(void *memory, size_t bytes);

PQS_END_PUBLIC
