// Runs in browsers too.
import { shake256 } from '@noble/hashes/sha3.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';

export {
  bytesToHex as toHex,
  concatBytes as concat,
  hexToBytes as fromHex,
  utf8ToBytes as fromText,
} from '@noble/hashes/utils.js';

/** A `random` option that reads on through SHAKE-256 of the label. */
export function seededRandom(label) {
  const stream = shake256.create().update(utf8ToBytes(label));
  return (length) => stream.xof(length);
}

export class OutOfRandomness extends Error {}

/** A `random` option that hands out these bytes, and then throws. */
export function fixedRandom(bytes) {
  let used = 0;
  return (length) => {
    if (used + length > bytes.length) throw new OutOfRandomness();
    used += length;
    return bytes.subarray(used - length, used);
  };
}

export function flipBit(bytes, bit) {
  const copy = new Uint8Array(bytes);
  copy[bit >> 3] ^= 1 << (bit & 7);
  return copy;
}

/** A bit position in `bytes`, from four random bytes. */
export function randomBit(bytes, random) {
  return new DataView(new Uint8Array(random(4)).buffer).getUint32(0, true) % (8 * bytes.length);
}
