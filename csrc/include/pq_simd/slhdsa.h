// SLH-DSA (FIPS 205). A set that ends in s has the smaller signatures, and one in f signs faster.
#pragma once

#include <pq_simd/signature.h>

PQS_BEGIN_PUBLIC

extern const pqs_signature pqs_slhdsasha2128s, pqs_slhdsasha2192s, pqs_slhdsasha2256s;
extern const pqs_signature pqs_slhdsasha2128f, pqs_slhdsasha2192f, pqs_slhdsasha2256f;
extern const pqs_signature pqs_slhdsashake128s, pqs_slhdsashake192s, pqs_slhdsashake256s;
extern const pqs_signature pqs_slhdsashake128f, pqs_slhdsashake192f, pqs_slhdsashake256f;

PQS_END_PUBLIC
