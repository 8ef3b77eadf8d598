#include "hash/aes_ctr.h"
#include "hash/sha2.h"
#include "kernel.h"

static uint8_t bytes[1024];

static void sha256(void) { pqs_sha256(bytes, &(byte_span){bytes, sizeof bytes}, 1); }
static void sha512(void) { pqs_sha512(bytes, &(byte_span){bytes, sizeof bytes}, 1); }
static void aes(void) { pqs_aes256_ctr(bytes, sizeof bytes, bytes); }

const kernel KERNELS[] = {
    {"SHA-256, 1 kB", sha256},
    {"SHA-512, 1 kB", sha512},
    {"AES-256-CTR, 1 kB", aes},
    {0},
};
