// LightSaber, Saber and FireSaber, of round 3.
#pragma once

#include <pq_simd/kem.h>

#ifdef __cplusplus
extern "C" {
#endif

extern const pqs_kem pqs_lightsaber, pqs_saber, pqs_firesaber;

#ifdef __cplusplus
}
#endif
