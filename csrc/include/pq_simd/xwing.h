// X-Wing (draft-connolly-cfrg-xwing-kem): ML-KEM-768 with X25519, secure as long as either is. The
// private key is the 32-byte seed, so each decapsulation without a cache generates the keys again.
#pragma once

#include <pq_simd/kem.h>

PQS_BEGIN_PUBLIC

extern const pqs_kem pqs_xwing;

PQS_END_PUBLIC
