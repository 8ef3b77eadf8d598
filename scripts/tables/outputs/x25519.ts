// The constants of csrc/x25519/edwards.h, and the base point's table for csrc/x25519/comb.h.
import { cFile, type CValue, type GeneratedFiles } from '../c-source.js';
import { range } from '../modular.js';

const P = 2n ** 255n - 19n;
const [LIMBS, LIMB_BITS] = [9, 29];
const [COMBS, TEETH, SPACING] = [3, 5, 17];

const reduce = (a: bigint): bigint => ((a % P) + P) % P;

function power(base: bigint, exponent: bigint): bigint {
  if (exponent === 0n) return 1n;
  const half = power(reduce(base * base), exponent / 2n);
  return exponent % 2n ? reduce(half * base) : half;
}

const divide = (a: bigint, b: bigint): bigint => reduce(a * power(b, P - 2n));

const D = divide(-121665n, 121666n);
// 2 is not a square.
const SQRT_MINUS_1 = power(2n, (P - 1n) / 4n);

function squareRoot(square: bigint): bigint {
  const root = power(square, (P + 3n) / 8n);
  return reduce(root * root) === square ? root : reduce(root * SQRT_MINUS_1);
}

type Point = readonly [x: bigint, y: bigint];

function fromU(u: bigint): Point {
  const y = divide(u - 1n, u + 1n);
  return [squareRoot(divide(y * y - 1n, D * y * y + 1n)), y];
}

function add([x1, y1]: Point, [x2, y2]: Point): Point {
  const cross = D * x1 * x2 * y1 * y2;
  return [divide(x1 * y2 + y1 * x2, 1n + cross), divide(y1 * y2 + x1 * x2, 1n - cross)];
}

const negate = ([x, y]: Point): Point => [-x, y];

const BASE = fromU(9n);

const tooth = (index: number): Point => range(SPACING * index).reduce((p) => add(p, p), BASE);

function sumsOfComb(comb: number): Point[] {
  const teeth = range(TEETH).map((t) => tooth(TEETH * comb + t));
  const count = 2 ** (TEETH - 1);
  return range(count).map((index) =>
    teeth.map((point, t) => (((count + index) >> t) & 1 ? point : negate(point))).reduce(add),
  );
}

const element = (a: bigint): CValue => [
  range(LIMBS).map((i) => Number(BigInt.asUintN(LIMB_BITS, reduce(a) >> BigInt(LIMB_BITS * i)))),
];

const addend = ([x, y]: Point): CValue =>
  [divide(y + x, 2n), divide(y - x, 2n), D * x * y].map(element);

export default {
  'csrc/x25519/tables.c': cFile(['"x25519/comb.h"'], {
    'const field_element pqs_edwards_d': element(D),
    'const field_element pqs_field_sqrt_minus_1': element(SQRT_MINUS_1),
    'const x25519_comb pqs_x25519_base_comb': [
      [...range(COMBS).flatMap(sumsOfComb), BASE].map(addend),
    ],
  }),
} satisfies GeneratedFiles;
