// The bch_code of csrc/lac/bch.h. A polynomial over GF(2) is the bits of a number.
import type { CValue } from './c-source.js';
import { range } from './modular.js';

const degreeOf = (polynomial: number | bigint): number => polynomial.toString(2).length - 1;

const carrylessProduct = (a: bigint, b: number): bigint =>
  range(degreeOf(b) + 1).reduce(
    (sum, bit) => ((b >> bit) & 1 ? sum ^ (a << BigInt(bit)) : sum),
    0n,
  );

export function bchCode(fieldPolynomial: number, errors: number, messageBytes: number): CValue {
  const fieldBits = degreeOf(fieldPolynomial);
  const order = 2 ** fieldBits - 1;
  let element = 1;
  const powers = range(order).map(() => {
    const current = element;
    element = 2 * element > order ? (2 * element) ^ fieldPolynomial : 2 * element;
    return current;
  });
  const alphaTo = (exponent: number): number => powers[((exponent % order) + order) % order] ?? NaN;

  // The least polynomial that vanishes at a root is its minimal polynomial.
  const valueAt = (polynomial: number, exponent: number): number =>
    range(fieldBits + 1).reduce(
      (sum, bit) => sum ^ (((polynomial >> bit) & 1) * alphaTo(exponent * bit)),
      0,
    );
  const exponents = range(2 * errors).map((index) => index + 1);
  const minimalPolynomials = exponents.map((exponent) =>
    range(2 * order + 2).findIndex(
      (polynomial) => polynomial > 0 && valueAt(polynomial, exponent) === 0,
    ),
  );

  const generator = [...new Set(minimalPolynomials)].reduce(carrylessProduct, 1n);
  const parityBits = degreeOf(generator);
  const aligned = generator << BigInt(192 - parityBits);
  const lastMessageBit = (byte: number): number => parityBits + 8 * (messageBytes - 1 - byte);
  return {
    generator: [128n, 64n, 0n].map(
      (shift) => `0x${BigInt.asUintN(64, aligned >> shift).toString(16)}`,
    ),
    message_bytes: messageBytes,
    parity_bits: parityBits,
    errors,
    field_bits: fieldBits,
    field_polynomial: fieldPolynomial,
    minimal_polynomials: minimalPolynomials,
    root_powers: range(fieldBits).map((bit) =>
      exponents.map((exponent) => alphaTo(exponent * bit)),
    ),
    error_roots: range(messageBytes).flatMap((byte) =>
      range(8).map((bit) => alphaTo(-lastMessageBit(byte) - bit)),
    ),
  };
}
