#include <stdint.h>

typedef uint64_t word;
typedef int64_t signed_word;
enum { ROUNDS = 80 };

#define BIG_SIGMA0 28, 34, 39
#define BIG_SIGMA1 14, 18, 41
#define SMALL_SIGMA0 1, 8, 7
#define SMALL_SIGMA1 19, 61, 6
#define STATE words64
#define TRY_INSTRUCTIONS pqs_try_sha512_instructions
#define NAMED(name) pqs_sha512##name
#define LANE(name) i64_##name
#define SHIFT_RIGHT u64_shift_right

#include "hash/sha2_template.h"
