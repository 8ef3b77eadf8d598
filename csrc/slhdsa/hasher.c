#include "slhdsa/hasher.h"

#include "hash/sha3.h"
#include "hash/shake_stream.h"

enum { ADDRESS_BYTES = 32, COMPRESSED_ADDRESS_BYTES = 22 };

static void store_big_endian(uint8_t *out, uint64_t value, size_t bytes) {
  for (; bytes > 0; value >>= 8) out[--bytes] = (uint8_t)value;
}

// The two words as a little-endian load would find them. The first is below 256.
static uint64_t last_words(uint64_t first, uint64_t second) {
  return first << 24 | (second >> 16) << 40 | (second >> 8 & 0xFF) << 48 | second << 56;
}

void pqs_slhdsa_begin(slhdsa_hasher *hasher, const slhdsa_parameters *parameters,
                      const uint8_t *pk_seed, const uint8_t *sk_seed) {
  memset(hasher, 0, sizeof *hasher);
  hasher->parameters = parameters;
  hasher->sk_seed = sk_seed;
  memcpy(hasher->pk_seed, pk_seed, parameters->n);
  if (!parameters->is_sha2) return;
  copy_nodes(hasher->blocks, pk_seed, parameters->n);
  pqs_sha256_absorb(&hasher->seeded256, hasher->blocks, 64);
  if (uses_sha512(parameters)) pqs_sha512_absorb(&hasher->seeded512, hasher->blocks, 128);
}

// ADRS^c keeps one byte of the layer and of the type, and eight of the tree.
NEVER_INLINE void pqs_slhdsa_set_address(slhdsa_hasher *hasher, key_position position,
                                         address_type type) {
  pqs_slhdsa_flush(hasher);
  hasher->input_bytes = 0;
  const bool is_compressed = hasher->parameters->is_sha2;
  const size_t word = is_compressed ? 1 : 4, tree = is_compressed ? 8 : 12;
  uint8_t *const address = hasher->address;
  store_big_endian(address, position.layer, word);
  store_big_endian(address + word, position.tree, tree);
  store_big_endian(address + word + tree, type, word);
  store_big_endian(address + 2 * word + tree, type == TREE ? 0 : position.key_pair, 4);
}

static void run_sha2(slhdsa_hasher *hasher) {
  uint8_t digests[SHA2_LANES_BYTES / 2];
  const bool is_wide = hasher->lanes == 2;
  if (is_wide) {
    pqs_sha512_finish_lanes(digests, &hasher->seeded512, hasher->blocks);
  } else {
    pqs_sha256_finish_lanes(digests, &hasher->seeded256, hasher->blocks);
  }
  for (size_t lane = 0; lane < hasher->waiting; lane++) {
    copy_nodes(hasher->outputs[lane], digests + (lane << (is_wide ? 6 : 5)), hasher->parameters->n);
  }
}

static void run_shake(slhdsa_hasher *hasher) {
  uint64_t *const words = words_of(&hasher->states);
  const size_t waiting = hasher->waiting, n = hasher->parameters->n;
  if (waiting > MOST_STATES_APART) pqs_keccak_digest_all(&hasher->states);
  for (size_t lane = 0; lane < waiting; lane++) {
    if (waiting <= MOST_STATES_APART) pqs_keccak_permute(words + lane, KECCAK_LANES);
    uint8_t *const out = hasher->outputs[lane];
    for (size_t i = 0; i < n / 8; i++) memcpy(out + 8 * i, words + KECCAK_LANES * i + lane, 8);
  }
}

NEVER_INLINE void pqs_slhdsa_flush(slhdsa_hasher *hasher) {
  if (hasher->waiting == 0) return;
  (hasher->parameters->is_sha2 ? run_sha2 : run_shake)(hasher);
  hasher->waiting = 0;
}

// SHAKE256(PK.seed || ADRS || input) is less than a block. This is its state without the input and
// the end of the address.
static void prepare_state(slhdsa_hasher *hasher) {
  const size_t n = hasher->parameters->n;
  uint8_t *const bytes = (uint8_t *)hasher->blank_state;
  memset(bytes, 0, sizeof hasher->blank_state);
  copy_nodes(bytes, hasher->pk_seed, n);
  memcpy(bytes + n, hasher->address, sizeof hasher->address);
  bytes[n + ADDRESS_BYTES + hasher->input_bytes] = SHAKE256 >> 8;
  bytes[SHAKE256_RATE - 1] = 0x80;
  hasher->lanes = KECCAK_LANES;
}

// Likewise each lane's block for SHA-2, which then stays as it is.
static void prepare_blocks(slhdsa_hasher *hasher) {
  const bool is_wide =
      uses_sha512(hasher->parameters) && hasher->input_bytes > hasher->parameters->n;
  const size_t block_bytes = is_wide ? 128 : 64,
               used = COMPRESSED_ADDRESS_BYTES + hasher->input_bytes;
  memset(hasher->blocks, 0, sizeof hasher->blocks);
  for (uint8_t *block = hasher->blocks; block < hasher->blocks + SHA2_LANES_BYTES;
       block += block_bytes) {
    memcpy(block, hasher->address, COMPRESSED_ADDRESS_BYTES - 8);
    block[used] = 0x80;
    store_big_endian(block + block_bytes - 2, 8 * (block_bytes + used), 2);
  }
  hasher->lanes = is_wide ? 2 : 4;
}

NEVER_INLINE static void prepare_lanes(slhdsa_hasher *hasher, size_t input_bytes) {
  pqs_slhdsa_flush(hasher);
  hasher->input_bytes = input_bytes;
  (hasher->parameters->is_sha2 ? prepare_blocks : prepare_state)(hasher);
}

static void fill_block(slhdsa_hasher *hasher, uint64_t address_end, const uint8_t *in) {
  uint8_t *const block = hasher->blocks + (hasher->waiting << (hasher->lanes == 2 ? 7 : 6));
  memcpy(block + COMPRESSED_ADDRESS_BYTES - 8, &address_end, 8);
  copy_nodes(block + COMPRESSED_ADDRESS_BYTES, in, hasher->input_bytes);
}

static void fill_state(slhdsa_hasher *hasher, uint64_t address_end, const uint8_t *in) {
  uint64_t *const words = words_of(&hasher->states);
  const size_t lane = hasher->waiting, input_words = hasher->input_bytes / 8;
  const size_t first = (hasher->parameters->n + ADDRESS_BYTES) / 8 - 1;
  if (lane == 0) {
    UNROLLED (size_t i = 0; i < KECCAK_WORDS; i++) {
      UNROLLED (size_t part = 0; part < KECCAK_LANES; part += WIDE_LANES) {
        *(wide *)(words + KECCAK_LANES * i + part) = wide_splat(hasher->blank_state[i]);
      }
    }
  }
  uint64_t *word = words + KECCAK_LANES * first + lane;
  *word = address_end;
  for (size_t i = 0; i < input_words; i++) memcpy(word += KECCAK_LANES, in + 8 * i, 8);
}

NEVER_INLINE void pqs_slhdsa_hash(slhdsa_hasher *hasher, uint8_t *out, uint32_t first,
                                  uint32_t second, const uint8_t *in, size_t nodes) {
  const size_t input_bytes = nodes * hasher->parameters->n;
  if (input_bytes != hasher->input_bytes) prepare_lanes(hasher, input_bytes);
  for (size_t lane = 0; lane < hasher->waiting; lane++) {
    if (hasher->outputs[lane] == in) pqs_slhdsa_flush(hasher);
  }
  if (hasher->parameters->is_sha2) {
    fill_block(hasher, last_words(first, second), in);
  } else {
    fill_state(hasher, last_words(first, second), in);
  }
  hasher->outputs[hasher->waiting++] = out;
  if (hasher->waiting == hasher->lanes) pqs_slhdsa_flush(hasher);
}

NEVER_INLINE void pqs_slhdsa_compress(slhdsa_hasher *hasher, uint8_t *out, const uint8_t *in,
                                      size_t nodes) {
  const size_t n = hasher->parameters->n;
  uint8_t head[SLHDSA_MAX_N + ADDRESS_BYTES] = {0};
  if (!hasher->parameters->is_sha2) {
    copy_nodes(head, hasher->pk_seed, n);
    memcpy(head + n, hasher->address, sizeof hasher->address);
    shake256_stream stream = {0};
    pqs_shake256_absorb(&stream, head, n + ADDRESS_BYTES);
    pqs_shake256_absorb(&stream, in, nodes * n);
    pqs_shake256_finish(&stream, out, n);
    return;
  }
  const sha2_functions *sha2 = sha2_of(hasher->parameters);
  sha2_stream stream = uses_sha512(hasher->parameters) ? hasher->seeded512 : hasher->seeded256;
  memcpy(head, hasher->address, COMPRESSED_ADDRESS_BYTES - 8);
  sha2->absorb(&stream, head, COMPRESSED_ADDRESS_BYTES);
  sha2->absorb(&stream, in, nodes * n);
  sha2->finish(&stream, head);
  copy_nodes(out, head, n);
}
