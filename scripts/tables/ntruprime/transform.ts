// The plans of csrc/ntruprime/transform.h.
import type { CValue } from '../c-source.js';
import { withQuotient16 } from '../lanes16.js';
import { centred, invert, multiply, power, range, rootOfUnity } from '../modular.js';
import { fits, type Shape } from './shape.js';

/** Defines an array, and returns its name in C. */
export type Declare = (name: string, values: readonly number[]) => string;

// Which block of a row is at each place of the butterflies in transform.c.
const SPLIT_ORDER = [0, 4, 2, 3, 1, 5];
const MERGE_ORDER = [0, 2, 4, 3, 5, 1];

/** The smallest numbers whose sixth powers differ. */
function cosetLeaders(count: number, q: number): number[] {
  const leaders: number[] = [];
  for (let candidate = 1; leaders.length < count; candidate++) {
    const sixth = power(candidate, 6, q);
    if (leaders.every((leader) => power(leader, 6, q) !== sixth)) leaders.push(candidate);
  }
  return leaders;
}

/** The coefficients of the polynomial that is 1 at `node` and 0 at the other nodes. */
function lagrange(node: number, nodes: readonly number[], q: number): number[] {
  let polynomial = [1];
  for (const other of nodes.filter((other) => other !== node)) {
    const [before, scale] = [polynomial, invert(node - other, q)];
    polynomial = [...before, 0].map((c, i) => multiply((before[i - 1] ?? 0) - other * c, scale, q));
  }
  return polynomial;
}

export function transformPlan(field: string, q: number, shape: Shape, declare: Declare): CValue {
  if (!fits(q, shape, false)) throw new Error(`The transform overflows for q = ${q}.`);
  const { width, cosets, vectorBlocks } = shape;
  const raise = (base: number, exponent: number): number => power(base, exponent + q - 1, q);
  const leaders = cosetLeaders(cosets, q);
  const nodes = leaders.map((leader) => power(leader, 6, q));
  const vectorRows = range(Math.ceil(vectorBlocks / 6));
  const productRows = range(Math.ceil(cosets - vectorBlocks / 6));

  // Each weight holds 2^16 for its own Montgomery reduction.
  function denseStep(
    name: string,
    [outputs, terms]: [readonly number[], readonly number[]],
    order: readonly number[],
    weight: (output: number, term: number, block: number) => number,
  ): CValue {
    const pairs = range(Math.ceil(terms.length / 2)).map((i) => [terms[2 * i], terms[2 * i + 1]]);
    const entry = (output: number, term: number | undefined, block: number): number =>
      term === undefined ? 0 : centred(multiply(weight(output, term, block), 2 ** 16, q), q);
    const weights = outputs.flatMap((output) =>
      pairs.flatMap((pair) => order.flatMap((block) => pair.map((t) => entry(output, t, block)))),
    );
    return [pairs.length, declare(name, weights)];
  }

  // Interpolates the blocks from -vectorBlocks on. It also undoes the butterflies' factor 6, and
  // the Montgomery reduction at each point.
  function diagonalWeight(leader: number, row: number, block: number): number {
    const e = 6 * (row - vectorRows.length) + block;
    const degree = Math.floor((e + vectorBlocks) / 6);
    const coefficient = lagrange(power(leader, 6, q), nodes, q)[degree] ?? 0;
    return multiply(coefficient * raise(leader, 6 * degree - e), invert(6, q) * 2 ** 16, q);
  }

  const twists = leaders.flatMap((leader) =>
    range(6).flatMap((point) => {
      const root = (point < 3 ? 1 : -1) * power(rootOfUnity(3, q), point, q);
      return withQuotient16(root * invert(leader, q), q);
    }),
  );
  const diagonalRows = range(vectorRows.length + productRows.length);
  return {
    field,
    width,
    cosets,
    product_rows: productRows.length,
    is_lazy: String(fits(q, shape, true)),
    matrix: denseStep('matrix', [leaders, diagonalRows], SPLIT_ORDER, diagonalWeight),
    vector: denseStep('vector', [leaders, vectorRows], SPLIT_ORDER, (leader, row, block) =>
      raise(leader, -(6 * row + block)),
    ),
    product: denseStep('product', [productRows, leaders], MERGE_ORDER, (row, leader, block) =>
      raise(leader, 6 * row + block),
    ),
    twists: declare('twists', twists),
  };
}
