// The Falcon tree (section 3.8.3), and sampling along it (section 3.9.2).
//
// The tree is stored by levels, of `slots` values each. In the level whose nodes have h slots, the
// node that is sampled k-th holds its L10 from k h on. The last level holds the leaves, two to a
// value, as 1 / sigma'.
#pragma once

#include "falcon/fft.h"
#include "falcon/sampler.h"

// An expanded private key is these transforms, and then the tree.
enum { F_HAT, G_HAT, BIG_F_HAT, BIG_G_HAT, TREE_START };
#define FALCON_EXPANDED_BYTES(n, log_n) (sizeof(complex64) * (n) / 2 * (TREE_START + (log_n) + 1))

// Algorithm 9, ffLDL*, of the Gram matrix of [g, -f; G, -F]. `room` takes 3 * slots values.
void pqs_falcon_build_tree(const falcon_parameters *parameters, complex64 *expanded,
                           complex64 *room);

// Algorithm 11, ffSampling. Both `t` and `z` have 4 * slots values, of which the last half is the
// pair (t0, t1) or (z0, z1), and the rest is for the levels below. It overwrites t.
void pqs_falcon_sample_tree(falcon_sampler *sampler, complex64 *z, complex64 *t,
                            const complex64 *tree, size_t slots);
