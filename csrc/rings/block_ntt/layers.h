// The transforms of plan.h, for one width of lane. The including file first defines:
//
//   WIDE(name)        the name, followed by the width
//   NAMED(name)       that of a function of plan.h
//   factor_of(w)      a twiddle as a factor of that width, and modulus_of(plan) likewise
//   times(a, w, q), negate(a), and multiply_points()
//   reduce(a, one, q) to at most q in 16-bit lanes, and 2q in 32
//   keep_small()      the same in 16-bit lanes, and nothing in 32, which have room for 370q
//
// The comments give bounds for 16-bit lanes and q = 10753, where a lane holds only 3.04q.
typedef WIDE(factor) factor;

static void forward_radix3(const block_ntt *plan, vec *points, size_t nodes, const factor *one,
                           vec q) {
  const size_t third = plan->points / nodes / 3;
  const factor cube_root = factor_of(plan->cube_root);
  for (size_t node = 0; node < nodes; node++, points += 3 * third) {
    const block_twiddle *w = plan->forward + nodes - 1 + 2 * node;
    const factor w1 = factor_of(w[0]), w2 = factor_of(w[1]);
    for (size_t i = 0; i < third; i++) {
      vec v[3] = {keep_small(points[i], one, q), times(points[third + i], &w1, q),
                  times(points[2 * third + i], &w2, q)};
      WIDE(radix3_butterfly)(v, &cube_root, q);  // 3q
      store_vectors(points + i, third, v, 3);
    }
  }
}

static void inverse_radix3(const block_ntt *plan, vec *points, size_t nodes, const factor *one,
                           vec q) {
  const size_t third = plan->points / nodes / 3;
  const factor cube_root = factor_of(plan->inverse_cube_root);
  for (size_t node = 0; node < nodes; node++, points += 3 * third) {
    const block_twiddle *w = plan->inverse + nodes - 1 + 2 * node;
    const factor w1 = factor_of(w[0]), w2 = factor_of(w[1]);
    for (size_t i = 0; i < third; i++) {
      vec v[3];
      load_vectors(v, 3, points + i, third);
      WIDE(radix3_butterfly)(v, &cube_root, q);  // 3q
      store_vectors(points + i, third,
                    (vec[]){reduce(v[0], one, q), times(v[1], &w1, q), times(v[2], &w2, q)}, 3);
    }
  }
}

// From any values to 2q after one layer, and 2.83q after two.
ALWAYS_INLINE void forward_butterflies(vec *v, size_t count, const factor w[3], const factor *one,
                                       vec q) {
  UNROLLED (size_t i = 0; i < count / 2; i++) {
    v[i] = keep_small(v[i], one, q);
    WIDE(forward_butterfly)(&v[i], &v[count / 2 + i], &w[0], q);
  }
  if (count == 2) return;
  UNROLLED (size_t i = 0; i < 2; i++)
    WIDE(forward_butterfly)(&v[2 * i], &v[2 * i + 1], &w[1 + i], q);
}

// From q to q.
ALWAYS_INLINE void inverse_butterflies(vec *v, size_t count, const factor w[3], const factor *one,
                                       vec q) {
  const size_t first_layer = count == 4 ? 2 : 0;
  UNROLLED (size_t i = 0; i < first_layer; i++) {
    WIDE(inverse_butterfly)(&v[2 * i], &v[2 * i + 1], &w[1 + i], q);
    v[2 * i] = keep_small(v[2 * i], one, q);
  }
  UNROLLED (size_t i = 0; i < count / 2; i++) {
    WIDE(inverse_butterfly)(&v[i], &v[count / 2 + i], &w[0], q);
  }
  v[0] = reduce(v[0], one, q);
  if (count == 4) v[1] = keep_small(v[1], one, q);
}

// Splits each node into `count` parts of `part` points, by one layer or two, or joins them again.
ALWAYS_INLINE void radix2_pass(const block_ntt *plan, vec *points, size_t nodes, size_t count,
                               size_t part, bool is_forward, const factor *one, vec q) {
  const block_twiddle *twiddles = is_forward ? plan->forward : plan->inverse;
  for (size_t node = 0; node < nodes; node++, points += count * part) {
    factor w[3] = {factor_of(twiddles[nodes - 1 + node])};
    UNROLLED (size_t i = 0; i < count - 2; i++)
      w[1 + i] = factor_of(twiddles[2 * nodes - 1 + 2 * node + i]);
    for (size_t i = 0; i < part; i++) {
      vec v[4];
      load_vectors(v, count, points + i, part);
      if (is_forward) {
        forward_butterflies(v, count, w, one, q);
      } else {
        inverse_butterflies(v, count, w, one, q);
      }
      store_vectors(points + i, part, v, count);
    }
  }
}

NEVER_INLINE static void forward(const block_ntt *plan, vec *points, vec q) {
  const factor one = factor_of(plan->one);
  size_t nodes = 1;
  for (size_t layer = 0; layer < plan->radix3_layers; layer++, nodes *= 3)
    forward_radix3(plan, points, nodes, &one, q);
  size_t part = (size_t)1 << plan->radix2_layers;
  if (plan->radix2_layers % 2) {
    radix2_pass(plan, points, nodes, 2, part /= 2, true, &one, q);
    nodes *= 2;
  }
  for (; nodes < plan->points; nodes *= 4)
    radix2_pass(plan, points, nodes, 4, part /= 4, true, &one, q);
}

static void inverse(const block_ntt *plan, vec *points, vec q) {
  const factor one = factor_of(plan->one);
  size_t nodes = plan->points, part = 1;
  for (size_t pass = 0; pass < plan->radix2_layers / 2; pass++, part *= 4)
    radix2_pass(plan, points, nodes /= 4, 4, part, false, &one, q);
  if (plan->radix2_layers % 2) radix2_pass(plan, points, nodes /= 2, 2, part, false, &one, q);
  while (nodes > 1) inverse_radix3(plan, points, nodes /= 3, &one, q);
}

// Modulo x^w - root, multiplying by b is the Toeplitz matrix with the diagonals (root b, b). The
// roots of two neighbouring points are plus and minus their last twiddle.
void NAMED(prepare)(const block_ntt *plan, vec *matrices, vec *points) {
  const vec q = modulus_of(plan);
  const factor scale = factor_of(plan->scale);
  forward(plan, points, q);
  for (size_t pair = 0; pair < plan->points / 2; pair++) {
    const factor root = factor_of(plan->forward[plan->points / 2 - 1 + pair]);
    UNROLLED (size_t i = 0; i < 2; i++) {
      const vec scaled = times(*points++, &scale, q), twisted = times(scaled, &root, q);
      *matrices++ = i ? negate(twisted) : twisted;
      *matrices++ = scaled;
    }
  }
}

void NAMED(multiply)(const block_ntt *plan, vec *points, const vec *matrices) {
  const vec q = modulus_of(plan);
  forward(plan, points, q);
  multiply_points(plan, points, matrices, q);
  inverse(plan, points, q);
}
