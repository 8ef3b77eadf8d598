// Eight fields are one vector and `bits` bytes. The width is a variable, so one loop serves them
// all and its shuffle masks stay in registers.
#include "arith/pack16.h"

#include <string.h>

#include "arith/bounds.h"
#include "arith/indexes.h"
#include "backend/compiler.h"
#include "backend/dot16.h"
#include "backend/shuffles.h"

static const int16_t DESCENDING_POWERS[8] = {256, 128, 64, 32, 16, 8, 4, 2};

// How many groups can touch 16 bytes without passing the end. The rest go through a buffer.
static size_t roomy_groups(size_t groups, unsigned bits) {
  // A table, because the library has no division instruction.
  static const uint8_t CRAMPED[8] = {0, 15 / 1, 15 / 2, 15 / 3, 15 / 4, 15 / 5, 15 / 6, 15 / 7};
  const size_t cramped = bits < 8 ? CRAMPED[bits] : 1;
  return groups > cramped ? groups - cramped : 0;
}

// Fewer than 16 bytes, by copies of a fixed size that overlap. V8 calls out to C for any other
// memcpy.
ALWAYS_INLINE void copy_short(uint8_t *to, const uint8_t *from, size_t length) {
  UNROLLED (size_t size = 1; size <= 8; size *= 2) {
    if (length < size || length >= 2 * size) continue;
    memcpy(to, from, size);
    memcpy(to + length - size, from + length - size, size);
  }
}

// Fields merge in pairs, then in fours. The second four start at bit 4 * bits. For an odd width
// that is the middle of a byte, so they are shifted and moved there apart from the first four.
ALWAYS_INLINE void pack_groups(uint8_t *out, const int16_t *values, size_t groups, unsigned bits) {
  const vec pair_weights = i32_splat((int32_t)(1 | 1U << (16 + bits)));
  const vec first_pair = i64_splat((int64_t)((1ULL << 2 * bits) - 1));
  const vec indexes = vec_load(keep_in_memory(INDEXES8));
  const vec second_start = i8_splat((int8_t)(bits / 2));
  const vec before_second = i8_greater(second_start, indexes);
  const vec second_indexes = i8_sub(i8_add(indexes, i8_splat(8)), second_start);
  const vec first_bytes = vec_or(indexes, i8_greater(indexes, i8_splat(7)));
  const vec second_bytes = vec_or(second_indexes, before_second);
  const vec all_bytes = vec_select(before_second, indexes, second_indexes);
  for (const int16_t *const end = values + 8 * groups; values != end; values += 8, out += bits) {
    const vec pairs = dot16_total(dot16(vec_load(values), pair_weights));
    const vec fours = vec_select(first_pair, pairs, u64_shift_right(pairs, 32 - 2 * bits));
    vec_store(out, bits % 2 ? vec_or(u8_lookup(fours, first_bytes),
                                     u8_lookup(i64_shift_left(fours, 4), second_bytes))
                            : u8_lookup(fours, all_bytes));
  }
}

NEVER_INLINE void pqs_pack16(uint8_t *out, const int16_t *values, size_t count, unsigned bits) {
  assert(within16(values, count, 0, (1 << bits) - 1));
  const size_t roomy = roomy_groups(count / 8, bits), rest = count / 8 - roomy;
  uint8_t buffer[32];
  pack_groups(out, values, roomy, bits);
  pack_groups(buffer, values + 8 * roomy, rest, bits);
  copy_short(out + bits * roomy, buffer, bits * rest);
}

// A field starts `shift` bits into one byte and goes on in the next two. WebAssembly cannot shift
// each lane by its own count, so both parts are multiplied by 2^(8 - shift) instead.
ALWAYS_INLINE void unpack_groups(int16_t *values, const uint8_t *in, size_t groups, unsigned bits) {
  const vec offsets = i16_mul(vec_load(keep_in_memory(INDEXES16)), i16_splat((int16_t)bits));
  const vec starts = u16_shift_right(offsets, 3), shifts = vec_and(offsets, i16_splat(7));
  const vec first_byte = vec_or(starts, i16_splat(-0x100));
  const vec next_bytes = i16_add(i16_mul(starts, i16_splat(0x0101)), i16_splat(0x0201));
  const vec weights = u8_lookup(vec_load(DESCENDING_POWERS),
                                i16_add(i16_mul(shifts, i16_splat(0x0202)), i16_splat(0x0100)));
  const vec field = i16_splat((int16_t)((1 << bits) - 1));
  for (const int16_t *const end = values + 8 * groups; values != end; values += 8, in += bits) {
    const vec bytes = vec_load(in);
    const vec low = u16_shift_right(i16_mul(u8_lookup(bytes, first_byte), weights), 8);
    const vec high = i16_mul(u8_lookup(bytes, next_bytes), weights);
    vec_store(values, vec_and(vec_or(low, high), field));
  }
}

NEVER_INLINE void pqs_unpack16(int16_t *values, const uint8_t *in, size_t count, unsigned bits) {
  const size_t roomy = roomy_groups(count / 8, bits), rest = count / 8 - roomy;
  uint8_t buffer[32] = {0};
  copy_short(buffer, in + bits * roomy, bits * rest);
  unpack_groups(values, in, roomy, bits);
  unpack_groups(values + 8 * roomy, buffer, rest, bits);
}
