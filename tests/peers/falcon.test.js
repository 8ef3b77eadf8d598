import * as noble from '@noble/post-quantum/falcon.js';
import * as liboqs from '@oqs/liboqs-js';
import * as falcon from 'pq-simd/falcon';
import * as layer from 'pq-simd/noble';
import { describe, expect, test } from 'vitest';
import { flipBit, fromText, seededRandom } from '../support/bytes.js';
import { pqError } from '../support/errors.js';

const message = fromText('a message');

describe.for(
  [512, 1024].flatMap((n) => [
    [n, ''],
    [n, 'Padded'],
  ]),
)('Falcon-%i%s', ([n, padding]) => {
  const scheme = falcon[`falcon${n}${padding}`];
  const [theirs, ours] = [noble, layer].map((all) => all[`falcon${n}${padding.toLowerCase()}`]);
  const seed = seededRandom(scheme.name)(48);
  const { publicKey, secretKey } = ours.keygen(seed);

  test("keys and signatures are noble's, from the same randomness", () => {
    expect({ publicKey, secretKey }).toEqual(theirs.keygen(seed));
    const key = scheme.importPrivateKey(secretKey);
    for (let index = 0; index < 20; index++) {
      const options = () => ({ random: seededRandom(`signature ${index}`) });
      const signature = theirs.sign(message, secretKey, options());
      expect(key.sign(message, options())).toEqual(signature);
      expect(ours.sign(message, secretKey, options())).toEqual(signature);
      expect(key.publicKey.verify(signature, message)).toBe(true);
    }
    expect(theirs.verify(key.sign(message), message, publicKey)).toBe(true);
  });

  test('signatures go both ways with liboqs-js', async () => {
    const peer = await liboqs[`createFalcon${padding}${n}`]();
    const pair = peer.generateKeyPair();
    const key = scheme.importPrivateKey(pair.secretKey);
    expect(key.publicKey.toBytes()).toEqual(pair.publicKey);
    expect(peer.verify(message, key.sign(message), pair.publicKey)).toBe(true);
    expect(key.publicKey.verify(peer.sign(message, pair.secretKey), message)).toBe(true);
  });

  test("the noble layer has noble's shape", () => {
    expect([ours.lengths, ours.attached.lengths, ours.info]).toEqual([
      theirs.lengths,
      theirs.attached.lengths,
      theirs.info,
    ]);
    expect(ours.getPublicKey(secretKey)).toEqual(publicKey);
    const signature = ours.sign(message, secretKey);
    for (const key of [publicKey, flipBit(publicKey, 0), flipBit(publicKey, 99)]) {
      expect(ours.verify(signature, message, key)).toBe(theirs.verify(signature, message, key));
    }
    const sealed = ours.attached.seal(message, secretKey);
    expect(theirs.attached.open(sealed, publicKey)).toEqual(message);
    expect(ours.attached.open(theirs.attached.seal(message, secretKey), publicKey)).toEqual(
      message,
    );
    for (const wrong of [
      flipBit(sealed, 0),
      flipBit(sealed, 400),
      sealed.subarray(0, 50),
      new Uint8Array(0),
    ]) {
      expect(() => ours.attached.open(wrong, publicKey)).toThrow(pqError('OPEN_FAILED'));
    }
    for (const extraEntropy of [false, new Uint8Array(48)]) {
      expect(() => ours.sign(message, secretKey, { extraEntropy })).toThrow(
        pqError('INVALID_OPTION', 'fresh'),
      );
    }
  });
});
