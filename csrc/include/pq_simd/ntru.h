// Round-3 NTRU. A private key does not contain its public key.
#pragma once

#include <pq_simd/kem.h>

PQS_BEGIN_PUBLIC

extern const pqs_kem pqs_ntruhps2048509, pqs_ntruhps2048677, pqs_ntruhps4096821, pqs_ntruhrss701;

PQS_END_PUBLIC
