// Streamlined NTRU Prime and NTRU LPRime, round 3. Key generation for the former may return
// PQS_RETRY.
#pragma once

#include <pq_simd/kem.h>

PQS_BEGIN_PUBLIC

extern const pqs_kem pqs_sntrup653, pqs_sntrup761, pqs_sntrup857, pqs_sntrup953, pqs_sntrup1013,
    pqs_sntrup1277;
extern const pqs_kem pqs_ntrulpr653, pqs_ntrulpr761, pqs_ntrulpr857, pqs_ntrulpr953,
    pqs_ntrulpr1013, pqs_ntrulpr1277;

PQS_END_PUBLIC
