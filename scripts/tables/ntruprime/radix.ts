// The records of csrc/ntruprime/radix.h.
import type { CValue } from '../c-source.js';

const LIMIT = 2 ** 14;

/** Sheds bytes from a number with this range until the range is below `limit`. */
function shed(range: number, limit = LIMIT): { range: number; bytes: number } {
  if (range < limit) return { range, bytes: 0 };
  const rest = shed(Math.ceil(range / 256), limit);
  return { range: rest.range, bytes: rest.bytes + 1 };
}

export function radixCode(
  length: number,
  range: number,
  declare: (levels: CValue) => string,
): CValue {
  const levels: number[][] = [];
  let [count, radix, lastRadix, bytes] = [length, range, range, 0];
  while (count > 1) {
    const pair = shed(radix * radix);
    const last = count % 2 ? { range: lastRadix, bytes: 0 } : shed(radix * lastRadix);
    levels.push([Math.round(2 ** 31 / radix), radix, lastRadix, count, pair.bytes, last.bytes]);
    bytes += Math.floor((count - 1) / 2) * pair.bytes + last.bytes;
    [count, radix, lastRadix] = [Math.ceil(count / 2), pair.range, last.range];
  }
  const top = shed(lastRadix, 2).bytes;
  levels.push([Math.round(2 ** 31 / lastRadix), lastRadix, lastRadix, 1, 0, top]);
  return {
    levels: declare(levels),
    depth: levels.length,
    bytes: bytes + top,
  };
}
