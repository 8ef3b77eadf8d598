// ML-KEM (FIPS 203) and round-3 Kyber, which do not interoperate. Key generation reads the seed
// d || z as its randomness.
#pragma once

#include <pq_simd/kem.h>

PQS_BEGIN_PUBLIC

extern const pqs_kem pqs_mlkem512, pqs_mlkem768, pqs_mlkem1024;
extern const pqs_kem pqs_kyber512, pqs_kyber768, pqs_kyber1024;

PQS_END_PUBLIC
