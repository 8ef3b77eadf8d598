// SHA-256 and SHA-512 (FIPS 180-4) of the parts, joined. The output may overlap them.
#pragma once

#include "hash/span.h"

void pqs_sha256(uint8_t out[32], const byte_span *parts, size_t count);
void pqs_sha512(uint8_t out[64], const byte_span *parts, size_t count);
