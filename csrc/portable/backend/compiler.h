// What the code asks of the compiler and knows of the target.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

// For kernels whose loops must unroll, so that their arrays become registers.
#define ALWAYS_INLINE static inline
#define UNROLLED(...) for (__VA_ARGS__)
// Clearing the stack relies on this one: a secret must lie in a frame below the caller's.
#ifdef __GNUC__
#define NEVER_INLINE __attribute__((noinline))
#else
#define NEVER_INLINE __declspec(noinline)
#endif
// For a vector type whose memory is also read as integers. A union of them needs nothing.
#define MAY_ALIAS

// How many vectors stay in registers. For WebAssembly it is the least of its hosts, x64.
enum { VECTOR_REGISTERS = 16 };

// Whether the library must clear the stack it used. In WebAssembly, the host does.
enum { CLEARS_OWN_STACK = 1 };

// The identity. The compiler cannot see through it, so it cannot turn a mask back into a branch.
static inline uint32_t value_barrier(uint32_t value) {
  const volatile uint32_t hidden = value;
  return hidden;
}

// The identity, where only speed depends on the compiler not seeing through it.
static inline uint64_t word_barrier(uint64_t value) { return value; }

// The identity, for a constant table. What is loaded through the result stays a load: otherwise the
// compiler makes it a vector constant, which V8 rebuilds from immediates at each use.
static inline const void *keep_in_memory(const void *table) { return table; }

// Makes the compiler assume that this memory is read here, so that earlier stores to it stay.
static inline void memory_barrier(const void *memory) {
  void *(*const volatile opaque_search)(const void *, int, size_t) = memchr;
  (void)opaque_search(memory, 0, 0);
}
