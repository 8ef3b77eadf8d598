// The part of backend/compiler.h that the vector back ends share: both need GCC or Clang.
#pragma once

#include <stdint.h>

#define ALWAYS_INLINE static inline __attribute__((always_inline))
#define NEVER_INLINE __attribute__((noinline))
#define MAY_ALIAS __attribute__((may_alias))
#ifdef __clang__
#define UNROLLED(...) _Pragma("clang loop unroll(full)") for (__VA_ARGS__)
#else
#define UNROLLED(...) _Pragma("GCC unroll 64") for (__VA_ARGS__)
#endif

static inline uint32_t value_barrier(uint32_t value) {
  __asm__("" : "+r"(value));
  return value;
}

static inline uint64_t word_barrier(uint64_t value) {
  __asm__("" : "+r"(value));
  return value;
}

static inline const void *keep_in_memory(const void *table) {
  __asm__("" : "+r"(table));
  return table;
}

static inline void memory_barrier(const void *memory) {
  __asm__ volatile("" : : "r"(memory) : "memory");
}
