// Four fields are one vector and bits / 2 bytes. Field i starts (i * bits) % 8 bits into its first
// byte. WebAssembly cannot shift each lane by its own count, so the lanes are multiplied instead.
#include "arith/pack32.h"

#include <string.h>

#include "arith/bounds.h"
#include "arith/indexes.h"
#include "backend/compiler.h"
#include "backend/shuffles.h"

// The last group goes through a buffer, since a vector would pass the end. It is 8 to 12 bytes, and
// a copy of variable length is a slow call in WebAssembly.
static void copy_group(uint8_t *to, const uint8_t *from, unsigned bits) {
  memcpy(to, from, 8);
  memcpy(to + bits / 2 - 4, from + bits / 2 - 4, 4);
}

// Takes the four bytes of `lane` to where its field starts, and nothing elsewhere.
static vec placement(unsigned lane, unsigned bits) {
  const vec offsets = i8_sub(vec_load(INDEXES8), i8_splat((int8_t)(lane * bits / 8)));
  const vec inside = i8_equal(vec_and(offsets, i8_splat(-4)), vec_zero());
  return vec_select(inside, i8_add(offsets, i8_splat((int8_t)(4 * lane))), i8_splat(-1));
}

// Neighbouring fields share a byte, so the even and the odd ones are placed separately. Fields two
// apart start at least four bytes apart.
void pqs_pack32(uint8_t *out, const int32_t *values, size_t count, unsigned bits, int32_t top) {
  assert(within32(values, count, top - (1 << bits) + 1, top));
  int32_t powers[4];
  for (unsigned lane = 0; lane < 4; lane++) powers[lane] = 1 << lane * bits % 8;
  const vec weights = vec_load(powers), tops = i32_splat(top);
  const vec even = vec_and(placement(0, bits), placement(2, bits));
  const vec odd = vec_and(placement(1, bits), placement(3, bits));

  uint8_t last[16];
  for (size_t i = 0; i < count; i += 4) {
    const vec fields = i32_mul(i32_sub(tops, vec_load(values + i)), weights);
    vec_store(i + 4 < count ? out : last, vec_or(u8_lookup(fields, even), u8_lookup(fields, odd)));
    out += bits / 2;
  }
  copy_group(out - bits / 2, last, bits);
}

// Each field is moved up to bit 8 of its lane, and then down.
static inline vec unpack_group(const uint8_t *in, vec indexes, vec weights, vec field) {
  return vec_and(u32_shift_right(i32_mul(u8_lookup(vec_load(in), indexes), weights), 8), field);
}

void pqs_unpack32(int32_t *values, const uint8_t *in, size_t count, unsigned bits, int32_t top) {
  uint32_t windows[4], powers[4];
  for (unsigned lane = 0; lane < 4; lane++) {
    windows[lane] = 0x03020100 + 0x01010101 * (lane * bits / 8);
    powers[lane] = 256 >> lane * bits % 8;
  }
  // If LLVM sees the powers of two, it shifts instead, one lane at a time.
  const vec indexes = vec_load(windows), weights = vec_load(keep_in_memory(powers));
  const vec tops = vec_keep(i32_splat(top)), field = vec_keep(i32_splat((1 << bits) - 1));

  uint8_t last[16] = {0};
  copy_group(last, in + (count - 4) * bits / 8, bits);
  for (; count > 4; count -= 4, values += 4, in += bits / 2) {
    vec_store(values, i32_sub(tops, unpack_group(in, indexes, weights, field)));
  }
  vec_store(values, i32_sub(tops, unpack_group(last, indexes, weights, field)));
}
