// Checks that look inside keys and signatures.
import { shake256 } from '@noble/hashes/sha3.js';
import { describe, expect, test } from 'vitest';
import { concat, flipBit, fromText, seededRandom } from '../support/bytes.js';
import { pqError } from '../support/errors.js';
import { signaturesWithMu } from '../support/schemes.js';

// By the length of the public key.
const SHAPES = {
  1312: { k: 4, l: 4, omega: 80, zBits: 18, beta: 78 },
  1952: { k: 6, l: 5, omega: 55, zBits: 20, beta: 196 },
  2592: { k: 8, l: 7, omega: 75, zBits: 20, beta: 120 },
};

function readFields(bytes, bits, count) {
  const bit = (position) => (bytes[position >> 3] >> (position & 7)) & 1;
  const field = (index) =>
    Array.from({ length: bits }, (_, i) => bit(index * bits + i) << i).reduce((a, b) => a + b);
  return Array.from({ length: count }, (_, index) => field(index));
}

describe.for(signaturesWithMu)('$exportName', ({ scheme, subpath }) => {
  const { k, l, omega, zBits, beta } = SHAPES[scheme.sizes.publicKey];
  const { publicKey, privateKey } = scheme.generateKeyPair({ random: seededRandom('encodings') });
  const message = fromText('a message');
  const hintStart = scheme.sizes.signature - omega - k;
  const secretStart = subpath === 'dilithium' ? 96 : 128;

  test('a private key whose parts do not belong together is refused', () => {
    const bytes = privateKey.toBytes();
    const t0Start = bytes.length - 416 * k;
    const refuses = (key, fault) =>
      expect(() => scheme.importPrivateKey(key)).toThrow(pqError('INVALID_KEY', fault));
    for (const at of [0, t0Start, bytes.length - 1]) refuses(flipBit(bytes, 8 * at), 'together');
    for (const at of [64, secretStart - 1]) refuses(flipBit(bytes, 8 * at), 'hash');
    for (const at of [secretStart, t0Start - 12]) {
      refuses(bytes.slice().fill(0, at, at + 12), 'together');
      refuses(bytes.slice().fill(255, at + 11, at + 12), 'out of range');
    }
  });

  test('the same hints in any other encoding are refused', () => {
    const signature = privateKey.sign(message, { deterministic: true });
    const ends = [...signature.subarray(-k)];
    const positions = [...signature.subarray(hintStart, hintStart + ends.at(-1))];
    const [first, second, ...rest] = positions;
    const padded = (list, padding = 0) => [...list, ...Array(omega - list.length).fill(padding)];
    const verify = (hints) =>
      publicKey.verify(concat(signature.subarray(0, hintStart), Uint8Array.from(hints)), message);

    expect(ends[0]).toBeGreaterThan(1);
    expect(positions.length).toBeLessThan(omega);
    expect(verify([...padded(positions), ...ends])).toBe(true);
    expect(verify([...padded([second, first, ...rest]), ...ends])).toBe(false);
    expect(verify([...padded([first, ...positions]), ...ends.map((end) => end + 1)])).toBe(false);
    expect(verify([...padded(positions, 1), ...ends])).toBe(false);
    expect(verify([...padded(positions), ...ends.with(-1, omega + 1)])).toBe(false);
    expect(verify([...padded(positions), ...ends.with(1, ends[0] - 1)])).toBe(false);
  });

  // z is the mask plus at most beta, so it shows which mask an attempt used.
  test('with a constant random, the mask still depends on the key and the message', () => {
    const constant = new Uint8Array(32).fill(7);
    const maskOf = (seed, attempt) => {
      const nonce = Uint8Array.of((l * attempt) & 255, (l * attempt) >> 8);
      return readFields(shake256(concat(seed, nonce), { dkLen: 32 * zBits }), zBits, 16);
    };
    const near = (a, b) => a.every((value, index) => Math.abs(value - b[index]) <= beta);

    const responses = Array.from({ length: 12 }, (_, index) => {
      const bytes = Uint8Array.of(index);
      const signature = privateKey.sign(bytes, { random: () => constant });
      const z = readFields(signature.subarray(hintStart - 32 * l * zBits), zBits, 16);
      const key = privateKey.toBytes().subarray(32, 64);
      const seed = shake256(concat(key, constant, publicKey.computeMu(bytes)), { dkLen: 64 });
      const attempts = Array.from({ length: 64 }, (_, attempt) => attempt);
      expect(attempts.some((attempt) => near(z, maskOf(seed, attempt)))).toBe(true);
      return z;
    });
    for (const z of responses) expect(responses.filter((other) => near(z, other))).toHaveLength(1);
  });
});
