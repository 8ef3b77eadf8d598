// The maps of arith/toom4.h, which includes this once for each WIDTH of lane.
#include "backend/compiler.h"
#include "backend/lanes.h"

#define PASTE(a, b, c) a##b##c
#define EXPAND_AND_PASTE(a, b, c) PASTE(a, b, c)
#define SIZED(prefix, suffix) EXPAND_AND_PASTE(prefix, WIDTH, suffix)
#define ADD SIZED(i, _add)
#define SUB SIZED(i, _sub)
#define SHIFT_LEFT SIZED(i, _shift_left)
#define TIMES(a, factor) SIZED(i, _mul)(a, SIZED(i, _splat)((SIZED(int, _t))(factor)))
#define THIRD (2 * (UINT32_MAX / 3) + 1)  // 1/3 mod 2^32
#define FIFTH (4 * (UINT32_MAX / 5) + 1)

ALWAYS_INLINE void SIZED(toom4_evaluate, )(vec points[7], const vec limbs[4]) {
  const vec a0 = limbs[0], a1 = limbs[1], a2 = limbs[2], a3 = limbs[3];
  const vec even = ADD(a0, a2), odd = ADD(a1, a3);
  const vec even2 = ADD(a0, SHIFT_LEFT(a2, 2)), odd2 = SHIFT_LEFT(ADD(a1, SHIFT_LEFT(a3, 2)), 1);
  const vec high = ADD(SHIFT_LEFT(a0, 1), a1), low = ADD(SHIFT_LEFT(a2, 1), a3);
  points[0] = a0;
  points[1] = ADD(even, odd);
  points[2] = SUB(even, odd);
  points[3] = ADD(even2, odd2);
  points[4] = SUB(even2, odd2);
  points[5] = ADD(SHIFT_LEFT(high, 2), low);
  points[6] = a3;
}

// Point p gets 8 times its Lagrange polynomial, with h[m] in place of x^m. All but that of 1/2 have
// the factor 2x - 1, so g[m] stands for x^m (2x - 1).
ALWAYS_INLINE void SIZED(toom4_toeplitz, )(vec points[7], const vec diagonals[7]) {
  vec h[7], g[6];
  UNROLLED (size_t m = 0; m < 7; m++) h[m] = diagonals[6 - m];
  UNROLLED (size_t m = 0; m < 6; m++) g[m] = SUB(ADD(h[m + 1], h[m + 1]), h[m]);
  const vec even = SUB(g[4], SHIFT_LEFT(g[2], 2)), odd = SUB(g[3], SHIFT_LEFT(g[1], 2));
  const vec even2 = SUB(g[4], g[2]), odd2 = SHIFT_LEFT(SUB(g[3], g[1]), 1);
  points[0] = SHIFT_LEFT(SUB(SHIFT_LEFT(SUB(g[2], g[0]), 2), even2), 1);
  points[1] = TIMES(ADD(even, odd), 0 - 4 * THIRD);
  points[2] = TIMES(SUB(even, odd), 4 * THIRD * THIRD);
  points[3] = TIMES(ADD(even2, odd2), THIRD * THIRD);
  points[4] = TIMES(SUB(odd2, even2), THIRD * FIFTH);
  points[5] =
      TIMES(SUB(SUB(h[5], h[3]), SHIFT_LEFT(SUB(h[3], h[1]), 2)), 4 * THIRD * THIRD * FIFTH);
  points[6] = SHIFT_LEFT(SUB(SUB(g[5], g[3]), SHIFT_LEFT(odd2, 1)), 2);
}

ALWAYS_INLINE void SIZED(toom4_combine, )(vec limbs[4], const vec points[7]) {
  const vec even = ADD(points[1], points[2]), odd = SUB(points[1], points[2]);
  const vec even2 = ADD(points[3], points[4]), odd2 = SUB(points[3], points[4]), half = points[5];
  limbs[0] = ADD(ADD(odd, SHIFT_LEFT(odd2, 3)), ADD(half, points[6]));
  limbs[1] = ADD(ADD(even, SHIFT_LEFT(even2, 2)), SHIFT_LEFT(half, 1));
  limbs[2] = ADD(ADD(odd, SHIFT_LEFT(odd2, 1)), SHIFT_LEFT(half, 2));
  limbs[3] = ADD(ADD(even, even2), ADD(SHIFT_LEFT(half, 3), points[0]));
}

#undef WIDTH
#undef PASTE
#undef EXPAND_AND_PASTE
#undef SIZED
#undef ADD
#undef SUB
#undef SHIFT_LEFT
#undef TIMES
#undef THIRD
#undef FIFTH
