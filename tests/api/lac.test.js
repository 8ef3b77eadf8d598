import { createHash } from 'node:crypto';
import { lac128, lac192, lac256 } from 'pq-simd/lac';
import { describe, expect, test } from 'vitest';
import { flipBit, seededRandom } from '../support/bytes.js';
import { pqError } from '../support/errors.js';

describe.for([lac128, lac192, lac256])('$name', (scheme) => {
  const { sizes } = scheme;
  const random = seededRandom(scheme.name);
  const { publicKey, privateKey } = scheme.generateKeyPair({ random });
  const positionBytes = sizes.privateKey - sizes.publicKey;

  test('a rejected ciphertext gives the documented secret', () => {
    const { ciphertext } = publicKey.encapsulate({ random });
    const last = 8 * sizes.ciphertext - 1;
    for (const wrong of [
      flipBit(ciphertext, 0),
      flipBit(ciphertext, last),
      random(sizes.ciphertext),
    ]) {
      const hash = createHash('sha512')
        .update(privateKey.toBytes().subarray(0, positionBytes))
        .update(wrong);
      expect(privateKey.decapsulate(wrong)).toEqual(
        new Uint8Array(hash.digest()).slice(0, sizes.sharedSecret),
      );
    }
  });

  test('a private key with a repeated or impossible position is refused', () => {
    const original = new Uint16Array(privateKey.toBytes().buffer);
    const n = sizes.publicKey - 32;
    for (const position of [
      original[1],
      original[positionBytes / 2 - 1],
      original[0] + n,
      original[0] + 2048,
    ]) {
      const altered = original.with(0, position);
      expect(() => scheme.importPrivateKey(altered)).toThrow(pqError('INVALID_KEY'));
    }
  });
});
