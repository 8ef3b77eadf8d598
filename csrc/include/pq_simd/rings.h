// The schemes' polynomial rings, with every multiplier of each. Link pq_simd::rings. This is for
// research: the constant-time checks cover only the multipliers that the schemes use, as they use
// them.
//
// A polynomial is n coefficients, the constant first. Those of a first factor are above -q and
// below q, and those of a second are at most `small_bound` in magnitude. Results are in [0, q).
// After PQS_INVALID_FACTOR, the output holds no result. See <pq_simd/common.h> for `workspace`.
#pragma once

#include <pq_simd/common.h>
#include <stdint.h>

PQS_BEGIN_PUBLIC

typedef struct pqs_ring {
  const char *name;
  size_t n;
  size_t q;
  size_t x_to_the_n_count;
  const int32_t *x_to_the_n;  // The low coefficients of x^n in the ring.
  size_t small_bound;
  size_t strategies_count;
  const char *const *strategies;  // Their names. A strategy is given by its index here.
  size_t workspace_bytes;

  // Not for callers.
  const size_t *scratch_bytes;
  const struct pqs_ring_strategy *methods;
  const struct pqs_ring *fallback;
} pqs_ring;

extern const pqs_ring pqs_kyber_ring, pqs_dilithium_ring, pqs_saber_ring;
// Modulo 257, where ML-DSA's c s1 and c s2 fit when eta is 2.
extern const pqs_ring pqs_fermat_ring;
extern const pqs_ring pqs_ntru_ring509, pqs_ntru_ring677, pqs_ntru_ring701, pqs_ntru_ring821;
extern const pqs_ring pqs_ntru_prime_ring653, pqs_ntru_prime_ring761, pqs_ntru_prime_ring857,
    pqs_ntru_prime_ring953, pqs_ntru_prime_ring1013, pqs_ntru_prime_ring1277;
extern const pqs_ring pqs_lac_ring512, pqs_lac_ring1024;

// All of them, and then NULL.
extern const pqs_ring *const pqs_rings[];

pqs_status pqs_ring_multiply(const pqs_ring *ring, size_t strategy, int32_t *out, const int32_t *a,
                             const int32_t *b, void *workspace);

// `matrix` holds first factors, row by row, and `vector` holds `columns` second factors. `out` gets
// `rows` polynomials.
pqs_status pqs_ring_multiply_matrix(const pqs_ring *ring, size_t strategy, int32_t *out,
                                    const int32_t *matrix, const int32_t *vector, size_t rows,
                                    size_t columns, void *workspace);

// For Kyber's and Dilithium's rings: NTT, its inverse and the product of transforms, in the order
// of FIPS 203 and FIPS 204. Every coefficient is above -q and below q.
pqs_status pqs_ring_ntt(const pqs_ring *ring, int32_t *out, const int32_t *in, void *workspace);
pqs_status pqs_ring_inverse_ntt(const pqs_ring *ring, int32_t *out, const int32_t *in,
                                void *workspace);
pqs_status pqs_ring_multiply_ntt(const pqs_ring *ring, int32_t *out, const int32_t *a,
                                 const int32_t *b, void *workspace);

PQS_END_PUBLIC
