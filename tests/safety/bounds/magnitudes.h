// Interval analysis of the real kernels. A program includes this header and then their .c files,
// which compile against a back end where a lane that holds x stands for all of [-|x|, |x|].
//
// Loads, stores and shuffles need no change, and neither do tables or ASSERT_BOUND: one run on the
// largest inputs covers every input. Arithmetic gives the bound of its result, and fails if that
// does not fit the lane. An operation that has no rule here fails too.
#pragma once

#include "backend/shuffles.h"
#include "check.h"

static inline _Noreturn vec no_rule(const char *operation) {
  (void)fprintf(stderr, "bounds: no rule for %s\n", operation);
  abort();
}

static inline int64_t fit(int64_t bound, unsigned bits, const char *file, int line) {
  if (bound >> (bits - 1) == 0) return bound;
  (void)fprintf(stderr, "%s:%d: overflow: %lld in %u bits\n", file, line, (long long)bound, bits);
  abort();
}

// The planted fault: with DROP_REDUCTION set, the first line that reduces never does.
static inline bool is_dropped(const char *file, int line) {
  static const char *first_file;
  static int first_line;
  if (!first_file) first_file = file, first_line = line;
  return getenv("DROP_REDUCTION") && line == first_line && strcmp(file, first_file) == 0;
}

// Defines a rule, whose first parameters say where the kernel uses it.
#define HERE __FILE__, __LINE__
#define RULE(name, bits, bound, ...)                                       \
  static inline vec name##_rule(const char *file, int line, __VA_ARGS__) { \
    vec result;                                                            \
    for (size_t i = 0; i < LANE_COUNT(bits); i++)                          \
      result.i##bits[i] = (int##bits##_t)fit(bound, bits, file, line);     \
    return result;                                                         \
  }

#define LINEAR_RULES(n)                                                  \
  RULE(sum##n, n, llabs(a.i##n[i]) + llabs(b.i##n[i]), vec a, vec b)     \
  RULE(product##n, n, llabs(a.i##n[i]) * llabs(b.i##n[i]), vec a, vec b) \
  RULE(left##n, n, llabs(a.i##n[i]) << count, vec a, unsigned count)     \
  RULE(right##n, n, -(-llabs(a.i##n[i]) >> count), vec a, unsigned count)
LINEAR_RULES(8)
LINEAR_RULES(16)
LINEAR_RULES(32)

#define i8_add(...) sum8_rule(HERE, __VA_ARGS__)
#define i8_sub(...) sum8_rule(HERE, __VA_ARGS__)
#define i16_add(...) sum16_rule(HERE, __VA_ARGS__)
#define i16_sub(...) sum16_rule(HERE, __VA_ARGS__)
#define i16_mul(...) product16_rule(HERE, __VA_ARGS__)
#define i16_shift_left(...) left16_rule(HERE, __VA_ARGS__)
#define i16_shift_right(...) right16_rule(HERE, __VA_ARGS__)
#define i32_add(...) sum32_rule(HERE, __VA_ARGS__)
#define i32_sub(...) sum32_rule(HERE, __VA_ARGS__)
#define i32_mul(...) product32_rule(HERE, __VA_ARGS__)
#define i32_shift_left(...) left32_rule(HERE, __VA_ARGS__)
#define i32_shift_right(...) right32_rule(HERE, __VA_ARGS__)

// The rest of lanes.h works on bits or compares, which means nothing for a magnitude.
#define WITHOUT_RULE(name, ...) no_rule(((void)sizeof name(__VA_ARGS__), #name))
#define vec_and(...) WITHOUT_RULE(vec_and, __VA_ARGS__)
#define vec_or(...) WITHOUT_RULE(vec_or, __VA_ARGS__)
#define vec_xor(...) WITHOUT_RULE(vec_xor, __VA_ARGS__)
#define vec_and_not(...) WITHOUT_RULE(vec_and_not, __VA_ARGS__)
#define vec_select(...) WITHOUT_RULE(vec_select, __VA_ARGS__)
#define u16_shift_right(...) WITHOUT_RULE(u16_shift_right, __VA_ARGS__)
#define u32_shift_right(...) WITHOUT_RULE(u32_shift_right, __VA_ARGS__)
#define u64_shift_right(...) WITHOUT_RULE(u64_shift_right, __VA_ARGS__)
#define i64_shift_left(...) WITHOUT_RULE(i64_shift_left, __VA_ARGS__)
#define i8_greater(...) WITHOUT_RULE(i8_greater, __VA_ARGS__)
#define i8_equal(...) WITHOUT_RULE(i8_equal, __VA_ARGS__)
#define i16_greater(...) WITHOUT_RULE(i16_greater, __VA_ARGS__)
#define i16_equal(...) WITHOUT_RULE(i16_equal, __VA_ARGS__)
#define i32_greater(...) WITHOUT_RULE(i32_greater, __VA_ARGS__)
#define i32_equal(...) WITHOUT_RULE(i32_equal, __VA_ARGS__)
#define i16_min(...) WITHOUT_RULE(i16_min, __VA_ARGS__)
#define i16_max(...) WITHOUT_RULE(i16_max, __VA_ARGS__)
#define i32_min(...) WITHOUT_RULE(i32_min, __VA_ARGS__)
#define i32_max(...) WITHOUT_RULE(i32_max, __VA_ARGS__)
#define i16_mul_round(...) WITHOUT_RULE(i16_mul_round, __VA_ARGS__)

// So do the operations of every other header of the back end, until a macro gives them a rule.
#undef LANEWISE
#define LANEWISE(name, parameters, bits, expression) \
  static inline vec name parameters {                \
    const size_t i = 0;                              \
    (void)i, (void)sizeof(expression);               \
    no_rule(#name);                                  \
  }
