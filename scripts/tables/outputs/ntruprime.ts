import { cFile, type CValue, type GeneratedFiles } from '../c-source.js';
import { factor16, modulus16 } from '../lanes16.js';
import { rootOfUnity } from '../modular.js';
import { radixCode } from '../ntruprime/radix.js';
import type { Shape } from '../ntruprime/shape.js';
import { transformPlan } from '../ntruprime/transform.js';

const SIZES = [
  [653, 4621],
  [761, 4591],
  [857, 5167],
  [953, 6343],
  [1013, 7177],
  [1277, 7879],
] as const;

/** csrc/ntruprime/multiply.c: p + 1 entries of the product, from a small vector. */
function multiplication(p: number, q: number): Shape {
  const cosets = Math.floor(p / 96) + 1;
  const bounds = { vectorBound: 1, diagonalBound: q, productLimit: 2 ** 15 };
  return { width: 32, cosets, vectorBlocks: 3 * cosets, pointTerms: 32, ...bounds };
}

/** csrc/ntruprime/invert.c: each product becomes the diagonals of the next jump. */
function inversion(q: number): Shape {
  const bounds = { vectorBound: 1.4 * q, diagonalBound: 2 * q, productLimit: 2 * q };
  return { width: 8, cosets: 6, vectorBlocks: 12, pointTerms: 16, ...bounds };
}

function ringTables(p: number, q: number): Record<string, CValue> {
  const tables: Record<string, CValue> = {};
  function declare(type: string, name: string, dimensions: string, value: CValue): string {
    tables[`static const ${type} ${name}${p}${dimensions}`] = value;
    return `${name}${p}`;
  }
  const field = `&${declare('prime_field', 'field', '', {
    modulus: modulus16(q),
    omega: factor16(rootOfUnity(3, q), q),
    word: factor16(2 ** 16, q),
    reciprocal_fraction: Math.round(2 ** 30 / q) - 2 ** 15 * Math.round(2 ** 15 / q),
  })}`;
  const plan = (use: string, shape: Shape): CValue =>
    transformPlan(field, q, shape, (name, values) =>
      declare('int16_t', `${use}_${name}`, '[]', values),
    );
  const code = (name: string, range: number): CValue =>
    radixCode(p, range, (levels) => declare('radix_level', name, '[]', levels));
  const ring = {
    p,
    field,
    multiplication: plan('multiply', multiplication(p, q)),
    inversion: plan('invert', inversion(q)),
    full: code('full', q),
    rounded: code('rounded', (q + 2) / 3),
  };
  return { ...tables, [`const ntruprime_ring pqs_ntruprime_ring${p}`]: ring };
}

export default {
  'csrc/ntruprime/tables.c': cFile(
    ['"ntruprime/parameters.h"'],
    Object.fromEntries(SIZES.flatMap(([p, q]) => Object.entries(ringTables(p, q)))),
  ),
} satisfies GeneratedFiles;
