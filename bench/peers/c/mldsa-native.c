// AWS-LC's configuration makes mldsa-native's functions static, so they are wrapped here, in the
// shape of PQClean's.
#define MLD_CONFIG_FILE "../mldsa_native_config.h"
#define MLD_CONFIG_MULTILEVEL_WITH_SHARED
#define MLD_CONFIG_PARAMETER_SET LEVEL
#include "ml_dsa/mldsa/mldsa_native_bcm.c"

#define JOIN(level, name) mldsa##level##_##name
#define NAMED(level, name) JOIN(level, name)

int keypair(uint8_t *pk, uint8_t *sk) { return NAMED(LEVEL, keypair)(pk, sk); }

int signature(uint8_t *sig, size_t *sig_length, const uint8_t *m, size_t length,
              const uint8_t *sk) {
  return NAMED(LEVEL, signature)(sig, m, length, NULL, 0, sk);
}

int verify(const uint8_t *sig, size_t sig_length, const uint8_t *m, size_t length,
           const uint8_t *pk) {
  return NAMED(LEVEL, verify)(sig, m, length, NULL, 0, pk);
}
