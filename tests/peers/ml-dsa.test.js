import crypto from 'node:crypto';
import { sha512 } from '@noble/hashes/sha2.js';
import * as noble from '@noble/post-quantum/ml-dsa.js';
import * as liboqs from '@oqs/liboqs-js';
import * as mlDsa from 'pq-simd/ml-dsa';
import { describe, expect, test } from 'vitest';
import { fixedRandom, flipBit, randomBit, seededRandom, toHex } from '../support/bytes.js';

const RUNS = 20;

describe.for([44, 65, 87])('ML-DSA-%i', (shape) => {
  const scheme = mlDsa[`mlDsa${shape}`];

  /** Gives each run its own keys, message and context. */
  function forEachRun(label, check) {
    const random = seededRandom(`${label} ${shape}`);
    for (let run = 0; run < RUNS; run++) {
      const alter = (bytes) => flipBit(bytes, randomBit(bytes, random));
      const inputs = { message: random(41 * run), context: random(13 * run), alter, random };
      check({ ...scheme.generateKeyPair({ random }), ...inputs });
    }
  }

  test('gives the same bytes as noble', () => {
    const peer = noble[`ml_dsa${shape}`];
    forEachRun('noble', ({ publicKey, privateKey, message, context, alter, random }) => {
      const keys = peer.keygen(privateKey.toSeed());
      expect(toHex(publicKey.toBytes())).toBe(toHex(keys.publicKey));
      expect(toHex(privateKey.toBytes())).toBe(toHex(keys.secretKey));

      const extraEntropy = random(32);
      const theirs = peer.sign(message, keys.secretKey, { context, extraEntropy });
      const ours = privateKey.sign(message, { context, random: fixedRandom(extraEntropy) });
      expect(toHex(ours)).toBe(toHex(theirs));
      expect(peer.verify(ours, message, keys.publicKey, { context })).toBe(true);
      expect(publicKey.verify(theirs, message, { context })).toBe(true);
      expect(publicKey.verify(alter(theirs), message, { context })).toBe(false);

      const hashed = peer.prehash(sha512).sign(message, keys.secretKey, { context, extraEntropy });
      const options = { context, random: fixedRandom(extraEntropy) };
      expect(toHex(privateKey.signDigest(sha512(message), 'SHA-512', options))).toBe(toHex(hashed));
    });
  });

  test('agrees with liboqs', async () => {
    const peer = await liboqs[`createMLDSA${shape}`]();
    forEachRun('liboqs', ({ message }) => {
      const { publicKey, secretKey } = peer.generateKeyPair();
      const privateKey = scheme.importPrivateKey(secretKey);
      expect(peer.verify(message, privateKey.sign(message), publicKey)).toBe(true);
      expect(privateKey.publicKey.verify(peer.sign(message, secretKey), message)).toBe(true);
    });
  });

  test.runIf(crypto.encapsulate)('agrees with node:crypto', () => {
    forEachRun('node', ({ publicKey, privateKey, message, context, alter }) => {
      const key = crypto.createPrivateKey({
        key: privateKey.toSeed(),
        format: 'raw-seed',
        asymmetricKeyType: `ml-dsa-${shape}`,
      });
      const ours = privateKey.sign(message, { context });
      expect(crypto.verify(null, message, { key, context }, ours)).toBe(true);
      expect(crypto.verify(null, message, { key, context }, alter(ours))).toBe(false);
      const theirs = crypto.sign(null, message, { key, context });
      expect(publicKey.verify(theirs, message, { context })).toBe(true);
    });
  });
});
