// What one use asks of csrc/ntruprime/transform.c.
import { range } from '../modular.js';

export interface Shape {
  readonly width: number;
  readonly cosets: number;
  /** The product has the other blocks, of six for each coset. */
  readonly vectorBlocks: number;
  /** How many products are summed for each entry at a point. */
  readonly pointTerms: number;
  readonly vectorBound: number;
  readonly diagonalBound: number;
  readonly productLimit: number;
}

/** Follows the worst case through the transform. A bound that overflows becomes infinite. */
export function fits(q: number, shape: Shape, isLazy: boolean): boolean {
  const below = (limit: number, bound: number): number => (bound < limit ? bound : Infinity);
  const reciprocal = Math.round(2 ** 15 / q);
  const barrett = (a: number): number => Math.abs(a - q * Math.round((a * reciprocal) / 2 ** 15));
  const reduce = (bound: number): number =>
    bound < 2 ** 15 ? Math.max(...range(Math.floor(bound) + 1).map(barrett)) : Infinity;
  const lazily = (bound: number): number => (isLazy ? bound : reduce(bound));
  const montgomery = (sum: number): number => below(2 ** 31 - 2 ** 15 * q, sum) / 2 ** 16 + q / 2;
  const dense = (terms: number, bound: number): number => montgomery((terms * bound * q) / 2);
  const radix3 = (bound: number): number =>
    below(2 ** 15, Math.max(3 * bound, 2 * bound + q * (1 / 2 + (2 * bound) / 2 ** 16)));
  const radix6 = (bound: number): number => below(2 ** 15, 2 * radix3(bound));

  const vector = lazily(radix6(dense(Math.ceil(shape.vectorBlocks / 6), shape.vectorBound)));
  const matrix = reduce(radix6(lazily(dense(shape.cosets, shape.diagonalBound))));
  const point = reduce(montgomery(shape.pointTerms * matrix * vector));
  return dense(shape.cosets, radix3(2 * point)) < shape.productLimit;
}
