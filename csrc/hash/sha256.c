#include <stdint.h>

typedef uint32_t word;
enum { ROUNDS = 64 };

#define BIG_SIGMA0(x) (rotate(x, 2) ^ rotate(x, 13) ^ rotate(x, 22))
#define BIG_SIGMA1(x) (rotate(x, 6) ^ rotate(x, 11) ^ rotate(x, 25))
#define SMALL_SIGMA0(x) (rotate(x, 7) ^ rotate(x, 18) ^ (x) >> 3)
#define SMALL_SIGMA1(x) (rotate(x, 17) ^ rotate(x, 19) ^ (x) >> 10)
#define HASH pqs_sha256
#define TRY_INSTRUCTIONS pqs_try_sha256_instructions

#include "hash/sha2_template.h"
