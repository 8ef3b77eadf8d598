// The field against arithmetic on bytes, at random and at the edges of each stated bound.
#include <string.h>

#include "check.h"
#include "x25519/field.h"

enum { DIGITS = 70, TRIALS = 400 };

// An integer in base 256, whose digits may have any size and sign.
typedef struct {
  int64_t digits[DIGITS];
} number;

static void add_at_bit(number *n, int64_t value, size_t bit) {
  n->digits[bit / 8] += value * (1 << bit % 8);
}

// Into [0, 2^255), by the rule that 2^255 is 19. What is then left of p comes off at the end.
static number reduced(number n) {
  for (int64_t top = 1; top != 0;) {
    for (size_t i = DIGITS - 1; i >= FIELD_BYTES; i--) {
      n.digits[i - FIELD_BYTES] += 38 * n.digits[i];
      n.digits[i] = 0;
    }
    for (size_t i = 0; i < FIELD_BYTES - 1; i++) {
      n.digits[i + 1] += n.digits[i] >> 8;
      n.digits[i] &= 255;
    }
    top = n.digits[FIELD_BYTES - 1] >> 7;
    n.digits[FIELD_BYTES - 1] &= 127;
    n.digits[0] += 19 * top;
  }
  bool is_at_least_p = n.digits[0] >= 256 - 19 && n.digits[FIELD_BYTES - 1] == 127;
  for (size_t i = 1; i < FIELD_BYTES - 1; i++) is_at_least_p &= n.digits[i] == 255;
  return is_at_least_p ? (number){{n.digits[0] - (256 - 19)}} : n;
}

static number value_of(const field_element *a) {
  number n = {{0}};
  for (size_t i = 0; i < FIELD_LIMBS; i++) add_at_bit(&n, a->limbs[i], LIMB_BITS * i);
  return reduced(n);
}

// a * b + c
static number product(number a, number b, number c) {
  for (size_t i = 0; i < FIELD_BYTES; i++) {
    for (size_t j = 0; j < FIELD_BYTES; j++) c.digits[i + j] += a.digits[i] * b.digits[j];
  }
  return reduced(c);
}

static const number ZERO = {{0}}, ONE = {{1}}, MINUS_ONE = {{-1}};

static void check_value(const field_element *a, number expected) {
  const number actual = value_of(a);
  uint8_t bytes[FIELD_BYTES];
  pqs_field_encode(bytes, a);
  for (size_t i = 0; i < FIELD_BYTES; i++) {
    CHECK(actual.digits[i] == expected.digits[i] && bytes[i] == expected.digits[i]);
  }
}

static void check_reduced(const field_element *a, number expected) {
  check_value(a, expected);
  for (size_t i = 0; i < FIELD_LIMBS; i++) {
    const int32_t slack = i == 1 ? FIELD_SLACK : 0;
    CHECK(a->limbs[i] >= -slack && a->limbs[i] < (1 << bits_of_limb(i)) + slack);
  }
}

static int32_t limb_bound(size_t i, int32_t weight) {
  return weight * (FIELD_UNIT >> (LIMB_BITS - bits_of_limb(i)));
}

static field_element of_weight(int32_t weight, unsigned trial) {
  field_element a;
  for (size_t i = 0; i < FIELD_LIMBS; i++) a.limbs[i] = bounded_value(limb_bound(i, weight), trial);
  return a;
}

// Each limb is at one end of a reduced element's range.
static field_element extremely_reduced(unsigned trial) {
  field_element a;
  for (size_t i = 0; i < FIELD_LIMBS; i++) {
    const int32_t slack = i == 1 ? FIELD_SLACK : 0;
    a.limbs[i] = bounded_value(1, trial) < 0 ? -slack : (1 << bits_of_limb(i)) - 1 + slack;
  }
  return a;
}

static void check_products(unsigned trial, unsigned other_trial) {
  const field_element a = of_weight(3, trial), b = of_weight(1, other_trial);
  const int32_t factor = (1 << 20) - 1;
  field_element out;
  check_value(&a, value_of(&a));
  pqs_field_mul(&out, &a, &b);
  check_reduced(&out, product(value_of(&a), value_of(&b), ZERO));
  pqs_field_square(&out, &b);
  check_reduced(&out, product(value_of(&b), value_of(&b), ZERO));
  pqs_field_scale_add(&out, &a, factor, &a);
  check_reduced(&out, product(value_of(&a), (number){{factor + 1}}, ZERO));

  const field_element c = of_weight(1, trial);
  const int32_t large = bounded_value(1 << LIMB_BITS, trial);
  pqs_field_combine(&out, &b, large, &c, -large);
  check_reduced(&out,
                product(product(value_of(&c), MINUS_ONE, value_of(&b)), (number){{large}}, ZERO));
}

static void check_sums(unsigned trial, unsigned other_trial) {
  const field_element a = extremely_reduced(trial), b = extremely_reduced(other_trial);
  field_element sum, difference;
  pqs_field_add_sub(&sum, &difference, &a, &b);
  check_value(&sum, product(value_of(&b), ONE, value_of(&a)));
  check_value(&difference, product(value_of(&b), MINUS_ONE, value_of(&a)));
  for (size_t i = 0; i < FIELD_LIMBS; i++) {
    CHECK(abs(sum.limbs[i]) <= limb_bound(i, 1) && abs(difference.limbs[i]) <= limb_bound(i, 1));
  }
}

static void check_inverses(unsigned trial) {
  field_element values[3], inverses[3], room[3];
  for (size_t i = 0; i < 3; i++) inverses[i] = values[i] = of_weight(1, trial);
  pqs_field_invert_all(inverses, room, 1 + trial % 3);
  for (size_t i = 0; i <= trial % 3; i++) {
    pqs_field_mul(room, &values[i], &inverses[i]);
    check_value(room, ONE);
  }
}

// Powers of two and their neighbours, of both signs.
static void check_sparse_inverses(void) {
  for (size_t bit = 1; bit < 255; bit++) {
    for (int32_t variant = 0; variant < 6; variant++) {
      field_element value = {{variant / 2 - 1}}, inverse, room;
      value.limbs[bit / LIMB_BITS] += (variant % 2 ? -1 : 1) * (1 << bit % LIMB_BITS);
      inverse = value;
      pqs_field_invert_all(&inverse, &room, 1);
      pqs_field_mul(&room, &value, &inverse);
      check_value(&room, ONE);
    }
  }
}

// Every value near a multiple of p, where encoding must choose.
static void check_encodings(void) {
  for (int32_t multiple = -2; multiple <= 2; multiple++) {
    for (int32_t offset = -40; offset <= 40; offset++) {
      field_element a;
      for (size_t i = 0; i < FIELD_LIMBS; i++) a.limbs[i] = multiple * limb_of_p(i);
      a.limbs[0] += offset;
      check_value(&a, reduced((number){{offset}}));
      CHECK(pqs_field_is_zero(&a) == (offset == 0));
    }
  }
  uint8_t ones[FIELD_BYTES];
  field_element decoded;
  pqs_field_decode(&decoded, memset(ones, 255, sizeof ones));
  check_reduced(&decoded, (number){{18}});
}

int main(void) {
  check_encodings();
  check_sparse_inverses();
  for (unsigned trial = 0; trial < TRIALS; trial++) {
    check_products(trial / 4, trial % 4);
    check_sums(trial / 4, trial % 4);
    check_inverses(trial);
  }
}
