// Falcon (round 3). It takes no context, signs no digests and needs randomness. A padded set has
// the same keys, and signatures of one length.
#pragma once

#include <pq_simd/signature.h>

PQS_BEGIN_PUBLIC

extern const pqs_signature pqs_falcon512, pqs_falcon1024, pqs_falcon512padded, pqs_falcon1024padded;

PQS_END_PUBLIC
