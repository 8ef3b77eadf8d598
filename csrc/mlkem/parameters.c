#include <pq_simd/mlkem.h>

#include "mlkem/kem.h"

#define DEFINE_SIZE(size)                                                                \
  DEFINE_RECORD(pqs_kem, mlkem##size,                                                    \
                MLKEM_PARAMETER_SET("ML-KEM-" #size, &pqs_mlkem_methods, MLKEM_##size)); \
  DEFINE_RECORD(pqs_kem, kyber##size,                                                    \
                MLKEM_PARAMETER_SET("Kyber" #size, &pqs_kyber_methods, MLKEM_##size));

DEFINE_SIZE(512)
DEFINE_SIZE(768)
DEFINE_SIZE(1024)
