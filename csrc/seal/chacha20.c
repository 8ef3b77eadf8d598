#include "seal/chacha20.h"

#include <string.h>

#include "arith/vectors.h"
#include "backend/transpose.h"
#include "hash/chacha_round.h"

enum { KEY_WORD = 4, COUNTER_WORD = 12, NONCE_WORD = 13, ROUNDS = 20 };
enum { BATCH_BLOCKS = CHACHA20_BATCH_BYTES / CHACHA20_BLOCK_BYTES };

void pqs_chacha20_begin(chacha20 *state, const uint8_t key[CHACHA20_KEY_BYTES],
                        const uint8_t nonce[CHACHA20_NONCE_BYTES]) {
  static const char CONSTANT[] = CHACHA_CONSTANT;
  memcpy(state->words, CONSTANT, sizeof CONSTANT - 1);
  memcpy(state->words + KEY_WORD, key, CHACHA20_KEY_BYTES);
  state->words[COUNTER_WORD] = 0;
  memcpy(state->words + NONCE_WORD, nonce, CHACHA20_NONCE_BYTES);
}

NEVER_INLINE void pqs_chacha20_xor_batch(chacha20 *state, uint8_t bytes[CHACHA20_BATCH_BYTES],
                                         poly1305 *mac, const uint8_t *absorbed) {
  static const uint32_t LANES[4] = {0, 1, 2, 3};
  vec start[16], x[16];
  for (size_t i = 0; i < 16; i++) start[i] = i32_splat((int32_t)state->words[i]);
  start[COUNTER_WORD] = i32_add(start[COUNTER_WORD], vec_load(LANES));
  load_vectors(x, 16, start, 1);
  state->words[COUNTER_WORD] += BATCH_BLOCKS;

  // One of Poly1305's 16 blocks follows each of the first 16 rounds.
  const size_t mac_blocks = absorbed ? CHACHA20_BATCH_BYTES / POLY1305_BLOCK_BYTES : 0;
  for (size_t round = 0; round < ROUNDS; round += 2) {
    UNROLLED (size_t slant = 0; slant < 2; slant++) {
      chacha_round(x, slant);
      if (round < mac_blocks)
        poly1305_block(mac, absorbed + POLY1305_BLOCK_BYTES * (round + slant));
    }
  }

  // Transposing four words of the four blocks gives 16 bytes of each.
  UNROLLED (size_t first = 0; first < 16; first += 4) {
    vec *const words = x + first;
    UNROLLED (size_t i = 0; i < 4; i++) words[i] = i32_add(words[i], start[first + i]);
    i32_transpose(words);
    UNROLLED (size_t block = 0; block < 4; block++) {
      uint8_t *const piece = bytes + CHACHA20_BLOCK_BYTES * block + 4 * first;
      vec_store(piece, vec_xor(vec_load(piece), words[block]));
    }
  }
}

NEVER_INLINE void pqs_chacha20_xor(chacha20 *state, uint8_t *bytes, size_t length) {
  for (size_t done = 0; done < length; done += CHACHA20_BATCH_BYTES) {
    const size_t count =
        length - done < CHACHA20_BATCH_BYTES ? length - done : CHACHA20_BATCH_BYTES;
    uint8_t batch[CHACHA20_BATCH_BYTES] = {0};
    memcpy(batch, bytes + done, count);
    pqs_chacha20_xor_batch(state, batch, NULL, NULL);
    memcpy(bytes + done, batch, count);
    state->words[COUNTER_WORD] -= (uint32_t)(CHACHA20_BATCH_BYTES - count) / CHACHA20_BLOCK_BYTES;
  }
}
