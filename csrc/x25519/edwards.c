// The formulas, and their letters, are those of Hisil, Wong, Carter and Dawson: Twisted Edwards
// Curves Revisited, sections 3.1 and 3.3.
#include "x25519/edwards.h"

static const field_element ZERO = {{0}}, ONE = {{1}};

static void scale(field_element *out, const field_element *a, int32_t factor) {
  pqs_field_scale_add(out, a, factor, &ZERO);
}

// The last step of both formulas, once the point has its e and h. Only f may have weight 2.
static void combine(edwards_point *point, const field_element *f, const field_element *g) {
  pqs_field_mul(&point->x, &point->e, f);
  pqs_field_mul(&point->y, g, &point->h);
  pqs_field_mul(&point->z, f, g);
}

// F and H have the opposite sign here, which negates all four coordinates and so changes nothing.
NEVER_INLINE void pqs_edwards_double(edwards_point *point) {
  field_element a, b, c, f, g;
  pqs_field_square(&a, &point->x);
  pqs_field_square(&b, &point->y);
  pqs_field_square(&c, &point->z);
  pqs_field_mul(&point->e, &point->x, &point->y);
  pqs_field_add_sub(&point->h, &g, &b, &a);
  pqs_field_add_sub(&c, &f, &c, &c);
  pqs_field_add_sub(&point->e, &f, &point->e, &point->e);
  pqs_field_sub(&f, &c, &g);
  combine(point, &f, &g);
}

// The addend's halves make A, B, C and D half of the paper's, so that D is z as it stands. Negating
// a point negates x, which exchanges `plus` with `minus`, and F with G.
NEVER_INLINE void pqs_edwards_add(edwards_point *point, const edwards_addend *addend,
                                  uint32_t negate) {
  field_element a, b, c, f, g, sum, difference;
  pqs_field_mul(&c, &point->e, &point->h);
  pqs_field_add_sub(&sum, &difference, &point->y, &point->x);
  pqs_field_select(&a, &addend->minus, &addend->plus, negate);
  pqs_field_select(&b, &addend->plus, &addend->minus, negate);
  pqs_field_mul(&c, &addend->dxy, &c);
  pqs_field_mul(&a, &a, &difference);
  pqs_field_mul(&b, &b, &sum);
  pqs_field_add_sub(&sum, &difference, &point->z, &c);
  pqs_field_select(&f, &difference, &sum, negate);
  pqs_field_select(&g, &sum, &difference, negate);
  pqs_field_add_sub(&point->h, &point->e, &b, &a);
  combine(point, &f, &g);
}

void pqs_edwards_to_u(x25519_point *out, const edwards_point *point) {
  pqs_field_add_sub(&out->x, &out->z, &point->z, &point->y);
}

// With y = (u - 1) / (u + 1), the curve's equation gives x^2 = n / m, for n = (u - 1)^2 - (u + 1)^2
// and m = d (u - 1)^2 + (u + 1)^2. If that is a square, n (n m)^((p - 5) / 8) is a root of it or of
// its negative, since p is 5 mod 8.
bool pqs_edwards_from_u(edwards_point *out, const uint8_t u[X25519_BYTES]) {
  field_element below, above, n, m, x, test, sum, difference;
  pqs_field_decode(&x, u);
  pqs_field_add_sub(&above, &below, &x, &ONE);
  pqs_field_square(&m, &below);
  pqs_field_square(&test, &above);
  pqs_field_sub(&n, &m, &test);
  pqs_field_mul(&m, &m, &pqs_edwards_d);
  pqs_field_scale_add(&m, &m, 1, &test);

  pqs_field_mul(&x, &n, &m);
  pqs_field_power_p58(&x, &x);
  pqs_field_mul(&x, &x, &n);
  pqs_field_square(&test, &x);
  pqs_field_mul(&test, &test, &m);
  pqs_field_add_sub(&sum, &difference, &test, &n);
  if (!pqs_field_is_zero(&difference)) {
    if (!pqs_field_is_zero(&sum)) return false;
    pqs_field_mul(&x, &x, &pqs_field_sqrt_minus_1);
  }
  out->e = x;
  out->h = below;
  combine(out, &above, &ONE);
  return true;
}

void pqs_edwards_to_addends(edwards_addend *out, const edwards_point *points, size_t count,
                            field_element *room) {
  field_element *const inverses = room, four_d;
  for (size_t i = 0; i < count; i++) scale(&inverses[i], &points[i].z, 2);
  pqs_field_invert_all(inverses, room + count, count);
  scale(&four_d, &pqs_edwards_d, 4);
  for (size_t i = 0; i < count; i++) {
    field_element half_x, half_y;
    pqs_field_mul(&half_x, &points[i].x, &inverses[i]);
    pqs_field_mul(&half_y, &points[i].y, &inverses[i]);
    pqs_field_add_sub(&out[i].plus, &out[i].minus, &half_y, &half_x);
    pqs_field_mul(&half_x, &half_x, &half_y);
    pqs_field_mul(&out[i].dxy, &half_x, &four_d);
  }
}
