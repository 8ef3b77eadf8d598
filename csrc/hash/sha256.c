#include <stdint.h>

typedef uint32_t word;
typedef int32_t signed_word;
enum { ROUNDS = 64 };

#define BIG_SIGMA0 2, 13, 22
#define BIG_SIGMA1 6, 11, 25
#define SMALL_SIGMA0 7, 18, 3
#define SMALL_SIGMA1 17, 19, 10
#define STATE words32
#define TRY_INSTRUCTIONS pqs_try_sha256_instructions
#define NAMED(name) pqs_sha256##name
#define LANE(name) i32_##name
#define SHIFT_RIGHT u32_shift_right

#include "hash/sha2_template.h"
