// LAC v3a, for research. docs/arithmetic/lac.md defines its implicit rejection.
#pragma once

#include <pq_simd/kem.h>

PQS_BEGIN_PUBLIC

extern const pqs_kem pqs_lac128, pqs_lac192, pqs_lac256;

PQS_END_PUBLIC
