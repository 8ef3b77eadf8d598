// Chains over many lengths, against the start of what OpenSSL gives for the same chains.
#include <string.h>

#include "check.h"
#include "hash/aes_ctr.h"
#include "hash/sha2.h"

static void check_start(const uint8_t *bytes, const char *expected) {
  char hex[33];
  for (size_t i = 0; i < 16; i++) CHECK(snprintf(hex + 2 * i, 3, "%02x", bytes[i]) == 2);
  CHECK(strcmp(hex, expected) == 0);
}

// Each link hashes the bytes 0, 1, ..., length - 1 and then the link before.
static void check_hash(void (*hash)(uint8_t *, const byte_span *, size_t), size_t size,
                       const char *expected) {
  uint8_t message[300], link[64] = {0};
  for (size_t length = 0; length < sizeof message; length++) {
    const size_t split = next_random() % (length + 1);
    hash(link, (byte_span[]){{message, split}, {message + split, length - split}, {link, size}}, 3);
    message[length] = (uint8_t)length;
  }
  check_start(link, expected);
}

// Each key is the SHA-256 of the keystream before. The longest pass 256 blocks.
static void check_aes(const char *expected) {
  uint8_t key[32] = {0};
  for (size_t length = 32; length < 6000; length += 199) {
    uint8_t *stream = allocate(length);
    pqs_aes256_ctr(stream, length, key);
    pqs_sha256(key, &(byte_span){stream, length}, 1);
    free(stream);
  }
  check_start(key, expected);
}

int main(void) {
  check_hash(pqs_sha256, 32, "74907d497fe68fc1f7b10cb405a0a35b");
  check_hash(pqs_sha512, 64, "916970d6594f2534e09843a783e152cb");
  check_aes("00b8ab96009735500de256a482811ff4");
}
