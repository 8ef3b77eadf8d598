// AWS-LC's configuration makes mlkem-native's functions static, so they are wrapped here.
#define MLK_CONFIG_FILE "../mlkem_native_config.h"
#define MLK_CONFIG_MULTILEVEL_WITH_SHARED
#define MLK_CONFIG_PARAMETER_SET LEVEL
#include "ml_kem/mlkem/mlkem_native_bcm.c"

#define JOIN(level, name) mlkem##level##_##name
#define NAMED(level, name) JOIN(level, name)

int keypair(uint8_t *pk, uint8_t *sk) { return NAMED(LEVEL, keypair)(pk, sk); }
int enc(uint8_t *ct, uint8_t *ss, const uint8_t *pk) { return NAMED(LEVEL, enc)(ct, ss, pk); }
int dec(uint8_t *ss, const uint8_t *ct, const uint8_t *sk) { return NAMED(LEVEL, dec)(ss, ct, sk); }
