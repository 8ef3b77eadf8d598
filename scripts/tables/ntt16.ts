// The ntt16_ring of csrc/arith/ntt16.h.
import type { CValue } from './c-source.js';
import { factor16, modulus16 } from './lanes.js';
import { invert, multiply, power, range, reverseBits } from './modular.js';

/** `root` has order 256 modulo the prime `q`. */
export function ntt16Ring(q: number, root: number): CValue {
  const twiddle = (node: number): number => power(root, reverseBits(node, 7), q);

  function tree(valueAt: (node: number) => number): CValue {
    const inPairsOfLanes = (first: number, order: number[]): CValue =>
      factor16(
        order.flatMap((offset) => [valueAt(first + offset), valueAt(first + offset)]),
        q,
      );
    return [
      ...range(32).map((node) => factor16(valueAt(node), q)),
      ...range(16).flatMap((pair) => [
        inPairsOfLanes(32 + 2 * pair, [0, 1, 0, 1]),
        inPairsOfLanes(64 + 4 * pair, [0, 1, 2, 3]),
      ]),
    ];
  }

  const scale = 2 ** 16 / 128;
  const residueRoot = (residue: number): number => power(root, 2 * reverseBits(residue, 7) + 1, q);
  return {
    modulus: modulus16(q),
    forward: tree(twiddle),
    inverse: tree((node) => invert(twiddle(node), q)),
    scale: factor16(scale, q),
    scaled_roots: range(32).map((vector) =>
      factor16(
        range(4).flatMap((pair) => [scale, multiply(scale, residueRoot(4 * vector + pair), q)]),
        q,
      ),
    ),
  };
}
