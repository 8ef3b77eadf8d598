// ML-DSA (FIPS 204) and Dilithium (round 3.1), which do not interoperate. Dilithium takes no
// context and signs no digests.
#pragma once

#include <pq_simd/signature.h>

PQS_BEGIN_PUBLIC

extern const pqs_signature pqs_mldsa44, pqs_mldsa65, pqs_mldsa87;
extern const pqs_signature pqs_dilithium2, pqs_dilithium3, pqs_dilithium5;

PQS_END_PUBLIC
