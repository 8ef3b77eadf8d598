// A toy KEM behind the real API, once for each fault that the checks must find.
#include <string.h>

#include "api/kem_methods.h"
#include "arith/secret.h"
#include "backend/compiler.h"

enum { BYTES = 32 };

typedef enum {
  MARKED,
  BRANCH,
  SELECT,
  INDEX,
  DIVISION,
  SUBNORMAL,
  UNWIPED,
  OVERRUN,
  DEEP_STACK
} fault;

static void combine(uint8_t *out, const uint8_t *a, const uint8_t *b) {
  for (size_t i = 0; i < BYTES; i++) out[i] = a[i] ^ b[i];
}

static pqs_status generate(const pqs_kem *kem, uint8_t *public_key, uint8_t *private_key,
                           const uint8_t *random, void *workspace) {
  (void)kem, (void)workspace;
  for (size_t i = 0; i < BYTES; i++) public_key[i] = (uint8_t)~random[i];
  memcpy(private_key, random, BYTES);
  return PQS_OK;
}

static pqs_status check_private_key(const pqs_kem *kem, const uint8_t *private_key,
                                    expansion expanded, void *workspace) {
  (void)kem, (void)private_key, (void)expanded, (void)workspace;
  return PQS_OK;
}

static void encapsulate(const pqs_kem *kem, uint8_t *ciphertext, uint8_t *shared_secret,
                        const uint8_t *public_key, expansion expanded, const uint8_t *random,
                        void *scratch) {
  (void)kem, (void)expanded, (void)scratch;
  combine(ciphertext, public_key, random);
  for (size_t i = 0; i < BYTES; i++) shared_secret[i] = (uint8_t)~random[i];
}

NEVER_INLINE static void use_deep_stack(uint8_t secret) {
  uint8_t frame[PQS_STACK_BYTES + 1024];
  memset(frame, secret, sizeof frame);
  memory_barrier(frame);
}

static void decapsulate(const pqs_kem *kem, uint8_t *shared_secret, const uint8_t *ciphertext,
                        const uint8_t *private_key, expansion expanded, void *memory) {
  (void)expanded;
  combine(shared_secret, ciphertext, private_key);
  volatile uint8_t *scratch = memory;
  uint8_t secret = private_key[0];
  const uint32_t first = value_barrier(ciphertext[0]), second = value_barrier(ciphertext[1]);
  switch (*(const fault *)kem->parameters) {
    case MARKED:
      pqs_declassify(&secret, 1);
      if (secret) scratch[secret % BYTES] = 1;
      break;
    case BRANCH:
      if (secret) scratch[0] = 1;
      break;
    case SELECT:
      scratch[0] = (uint8_t)(secret ? first : second);
      break;
    case INDEX:
      scratch[0] = ciphertext[secret % BYTES];
      break;
    case DIVISION:
      scratch[0] = (uint8_t)(secret / value_barrier(3));
      break;
    case SUBNORMAL:
      *(volatile double *)memory = (secret | 1) * 0x1p-1060;
      break;
    case UNWIPED:  // With a cache, only `scratch_bytes` are wiped.
      scratch[kem->scratch_bytes] = secret;
      break;
    case OVERRUN:
      shared_secret[BYTES] = 0;
      break;
    case DEEP_STACK:
      use_deep_stack(secret);
      break;
  }
}

static const pqs_kem_methods METHODS = {generate, NULL, check_private_key, encapsulate,
                                        decapsulate};

#define PLANT(id, kind)                                                \
  const pqs_kem pqs_planted_##id = {.public_key_bytes = BYTES,         \
                                    .private_key_bytes = BYTES,        \
                                    .ciphertext_bytes = BYTES,         \
                                    .shared_secret_bytes = BYTES,      \
                                    .keygen_random_bytes = BYTES,      \
                                    .encapsulate_random_bytes = BYTES, \
                                    MEMORY_SIZES(BYTES, 0, BYTES),     \
                                    .methods = &METHODS,               \
                                    .fallback = &pqs_planted_##id,     \
                                    .parameters = &(const fault){kind}};

PLANT(marked, MARKED)
PLANT(branch, BRANCH)
PLANT(select, SELECT)
PLANT(index, INDEX)
PLANT(division, DIVISION)
PLANT(subnormal, SUBNORMAL)
PLANT(unwiped, UNWIPED)
PLANT(overrun, OVERRUN)
PLANT(deep_stack, DEEP_STACK)
