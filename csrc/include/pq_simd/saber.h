// LightSaber, Saber and FireSaber, of round 3.
#pragma once

#include <pq_simd/kem.h>

PQS_BEGIN_PUBLIC

extern const pqs_kem pqs_lightsaber, pqs_saber, pqs_firesaber;

PQS_END_PUBLIC
