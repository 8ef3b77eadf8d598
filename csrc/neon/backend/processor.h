// The optional instructions of this processor. Linux says; elsewhere only the compiler's flags do.
#pragma once

#include <stdbool.h>

#ifdef __linux__
#include <sys/auxv.h>

static inline bool has_all(unsigned long features) {
  return (getauxval(AT_HWCAP) & features) == features;
}

static inline bool has_aes(void) { return has_all(HWCAP_AES); }
static inline bool has_sha256(void) { return has_all(HWCAP_SHA2); }
// Compilers have one switch for both.
static inline bool has_sha3(void) { return has_all(HWCAP_SHA3 | HWCAP_SHA512); }

#elif defined(__ARM_FEATURE_AES) && defined(__ARM_FEATURE_SHA2)
static inline bool has_aes(void) { return true; }
static inline bool has_sha256(void) { return true; }

#else
static inline bool has_aes(void) { return false; }
static inline bool has_sha256(void) { return false; }
#endif

#ifdef __clang__
#define WITH_CRYPTO __attribute__((target("crypto")))
#else
#define WITH_CRYPTO __attribute__((target("+crypto")))
#endif
