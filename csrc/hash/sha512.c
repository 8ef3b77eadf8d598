#include <stdint.h>

typedef uint64_t word;
enum { ROUNDS = 80 };

#define BIG_SIGMA0(x) (rotate(x, 28) ^ rotate(x, 34) ^ rotate(x, 39))
#define BIG_SIGMA1(x) (rotate(x, 14) ^ rotate(x, 18) ^ rotate(x, 41))
#define SMALL_SIGMA0(x) (rotate(x, 1) ^ rotate(x, 8) ^ (x) >> 7)
#define SMALL_SIGMA1(x) (rotate(x, 19) ^ rotate(x, 61) ^ (x) >> 6)
#define HASH pqs_sha512
#define TRY_INSTRUCTIONS pqs_try_sha512_instructions

#include "hash/sha2_template.h"
