// The hashes F, H, T and PRF (FIPS 205, section 11). Signing is little else, and nearly all of it
// is independent. So a call of F, H or PRF only takes a lane, and the lanes run when they are all
// taken.
#pragma once

#include "hash/keccak.h"
#include "hash/sha2.h"
#include "slhdsa/parameters.h"

typedef struct {
  void (*absorb)(sha2_stream *stream, const uint8_t *bytes, size_t length);
  void (*finish)(sha2_stream *stream, uint8_t *out);
  size_t digest_bytes;
} sha2_functions;

// The hash behind T, H_msg and PRF_msg.
static inline const sha2_functions *sha2_of(const slhdsa_parameters *parameters) {
  static const sha2_functions BOTH[2] = {{pqs_sha256_absorb, pqs_sha256_finish, 32},
                                         {pqs_sha512_absorb, pqs_sha512_finish, 64}};
  return &BOTH[uses_sha512(parameters)];
}

// Section 4.2.
typedef enum { WOTS_HASH, WOTS_PK, TREE, FORS_TREE, FORS_ROOTS, WOTS_PRF, FORS_PRF } address_type;

// The key pair of WOTS+ or FORS that an address belongs to.
typedef struct {
  uint64_t tree;
  uint32_t layer, key_pair;
} key_position;

enum { SLHDSA_MAX_LANES = KECCAK_LANES > 4 ? KECCAK_LANES : 4 };

typedef struct {
  const slhdsa_parameters *parameters;
  const uint8_t *sk_seed;  // NULL while verifying
  // PK.seed, in a field of 32 bytes, and ADRS or ADRS^c without its last two words.
  uint8_t pk_seed[SLHDSA_MAX_N], address[24];
  // The waiting hashes all take this many bytes, and as many as `lanes` go together.
  size_t input_bytes, lanes, waiting;
  uint8_t *outputs[SLHDSA_MAX_LANES];
  union {
    struct {
      keccak_states states;
      uint64_t blank_state[KECCAK_WORDS];
    };
    struct {
      // After the block that holds PK.seed.
      sha2_stream seeded256, seeded512;
      uint8_t blocks[SHA2_LANES_BYTES];
    };
  };
  // The nodes that T will take: the ends of WOTS+ chains, or the roots of FORS.
  uint8_t gathered[SLHDSA_MAX_LEN * SLHDSA_MAX_N];
} slhdsa_hasher;

void pqs_slhdsa_begin(slhdsa_hasher *hasher, const slhdsa_parameters *parameters,
                      const uint8_t *pk_seed, const uint8_t *sk_seed);

// For the hashes that follow. It flushes first.
void pqs_slhdsa_set_address(slhdsa_hasher *hasher, key_position position, address_type type);

// Reads n bytes for F and PRF, or 2n for H, at once, but may write `out` only at the next flush.
// `first` and `second` end the address: the chain and the step, or the height and the index. An
// input may be the whole output of a hash that is still waiting.
void pqs_slhdsa_hash(slhdsa_hasher *hasher, uint8_t *out, uint32_t first, uint32_t second,
                     const uint8_t *in, size_t nodes);

void pqs_slhdsa_flush(slhdsa_hasher *hasher);

// T of that many nodes, right after its address was set.
void pqs_slhdsa_compress(slhdsa_hasher *hasher, uint8_t *out, const uint8_t *in, size_t nodes);
