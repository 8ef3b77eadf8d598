// LAC v3a, for research. docs/arithmetic/lac.md defines its implicit rejection.
#pragma once

#include <pq_simd/kem.h>

#ifdef __cplusplus
extern "C" {
#endif

extern const pqs_kem pqs_lac128, pqs_lac192, pqs_lac256;

#ifdef __cplusplus
}
#endif
