// The ntt32_ring of csrc/arith/ntt32.h.
import type { CValue } from './c-source.js';
import { factor32, modulus32 } from './lanes32.js';
import { invert, multiply, power, range, reverseBits } from './modular.js';

/** `root` has order 512 modulo the prime `q`. */
export function ntt32Ring(q: number, root: number): CValue {
  const twiddle = (node: number): number => power(root, reverseBits(node, 8), q);

  function tree(valueAt: (node: number) => number): CValue {
    const inLanes = (first: number, order: number[]): CValue =>
      factor32(
        order.map((offset) => valueAt(first + offset)),
        q,
      );
    return [
      ...range(64).map((node) => factor32(valueAt(node), q)),
      ...range(32).flatMap((pair) => [
        inLanes(64 + 2 * pair, [0, 1, 0, 1]),
        inLanes(128 + 4 * pair, [0, 1, 2, 3]),
      ]),
    ];
  }

  const scale = 2 ** 32 / 256;
  return {
    modulus: modulus32(q),
    forward: tree(twiddle),
    inverse: tree((node) => multiply(invert(twiddle(node), q), node === 1 ? scale : 1, q)),
    scale: factor32(scale, q),
  };
}
