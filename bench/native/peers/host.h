// What the peers' C expects of its host.
#pragma once

#include "benchmark.h"

// No key, ciphertext or signature of a peer is longer.
enum { MAX_BYTES = 8192 };

// From now on the peer draws the bytes that the library's row gets for this index.
void seed_peer(size_t index);
