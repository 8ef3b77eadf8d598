// The library and its peers sign the same messages with the same key and randomness, so they reject
// the same attempts. The key is that of random_bytes(0). Message i and its randomness are both
// random_bytes(first_signing_index() + i).
#pragma once

#include <stddef.h>

enum { MESSAGE_BYTES = 59, TRACED_SIGNATURES = 8 };

size_t first_signing_index(const char *scheme);
