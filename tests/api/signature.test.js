import { shake256 } from '@noble/hashes/sha3.js';
import { dilithium3 } from 'pq-simd/dilithium';
import { mlDsa44, mlDsa65, mlDsa87 } from 'pq-simd/ml-dsa';
import { slhDsaSha2_192f, slhDsaShake_128f } from 'pq-simd/slh-dsa';
import { describe, expect, test, vi } from 'vitest';
import { concat, flipBit, fromText, seededRandom, toHex } from '../support/bytes.js';
import { pqError } from '../support/errors.js';
import { signatures } from '../support/schemes.js';

const DETERMINISTIC = { deterministic: true };
const message = fromText('a message');
const context = fromText('a context');
const pairOf = (scheme, label = 'pair') => scheme.generateKeyPair({ random: seededRandom(label) });

describe.for(signatures)('$exportName', ({ scheme, needsRandom }) => {
  const { publicKey, privateKey } = pairOf(scheme);

  test('held keys, used in turn, agree with keys imported for one use', () => {
    const pairs = [pairOf(scheme, 'first'), pairOf(scheme, 'second')];
    for (let use = 0; use < 4; use++) {
      for (const [index, pair] of pairs.entries()) {
        const sign = (key) => key.sign(message, { random: seededRandom(`use ${use}`) });
        const signature = sign(pair.privateKey);
        if (/^Falcon-\d+$/.test(scheme.name))
          expect(signature.length).toBeLessThan(scheme.sizes.signature);
        else expect(signature).toHaveLength(scheme.sizes.signature);
        expect(sign(scheme.importPrivateKey(pair.privateKey.toBytes()))).toEqual(signature);
        expect(pair.publicKey.verify(signature, message)).toBe(true);
        expect(pairs[1 - index].publicKey.verify(signature, message)).toBe(false);
      }
    }
  });

  test('signing is hedged unless it is deterministic', () => {
    expect(privateKey.sign(message)).not.toEqual(privateKey.sign(message));
    if (needsRandom) return;
    expect(privateKey.sign(message, DETERMINISTIC)).toEqual(
      privateKey.sign(message, DETERMINISTIC),
    );
  });

  test('any wrong signature bytes give false, and do not spoil the key', () => {
    const signature = privateKey.sign(message);
    const key = scheme.importPublicKey(publicKey.toBytes());
    const wrong = [
      ...[255, 255, 0].map((byte) => new Uint8Array(signature.length).fill(byte)),
      new Uint8Array(0),
      signature.subarray(1),
      concat(signature, Uint8Array.of(0)),
      ...[0, 999, 8 * signature.length - 1].map((bit) => flipBit(signature, bit)),
    ];
    for (const bytes of wrong) expect(key.verify(bytes, message)).toBe(false);
    expect(key.verify(signature, flipBit(message, 0))).toBe(false);
    expect(key.verify(signature, message)).toBe(true);
  });

  test.runIf(publicKey.computeMu)('mu stands for the message', () => {
    const mu = publicKey.computeMu(message);
    const signature = privateKey.signMu(mu, DETERMINISTIC);
    expect(signature).toEqual(privateKey.sign(message, DETERMINISTIC));
    expect(publicKey.verifyMu(signature, mu)).toBe(true);
    expect(publicKey.verifyMu(signature, flipBit(mu, 511))).toBe(false);
  });
});

describe('options and arguments', () => {
  const { publicKey, privateKey } = pairOf(mlDsa65);
  const signature = privateKey.sign(message, { context });

  test('a signature holds only for its context', () => {
    expect(publicKey.verify(signature, message, { context })).toBe(true);
    expect(publicKey.verify(signature, message)).toBe(false);
    expect(publicKey.verify(signature, concat(context, message))).toBe(false);
  });

  test('mu is that of FIPS 204, for every alignment of context and message', () => {
    const tr = shake256(publicKey.toBytes(), { dkLen: 64 });
    const random = seededRandom('alignment');
    for (const contextLength of [0, 1, 2, 3, 4, 5, 6, 7, 69, 70, 71, 255]) {
      for (const length of [0, 1, 5, 6, 7, 69, 70, 71, 16_384, 16_385]) {
        const [options, bytes] = [{ context: random(contextLength) }, random(length)];
        const formatted = concat(tr, Uint8Array.of(0, contextLength), options.context, bytes);
        const mu = shake256(formatted, { dkLen: 64 });
        expect(toHex(publicKey.computeMu(bytes, options))).toBe(toHex(mu));
        expect(publicKey.verifyMu(privateKey.sign(bytes, options), mu)).toBe(true);
      }
    }
  });

  test.for([
    [{ context: new Uint8Array(256) }, 'INVALID_LENGTH', 'context must be at most 255 .* 256'],
    [{ context: 'text' }, 'INVALID_TYPE', 'options.context'],
    [{ deterministic: 'yes' }, 'INVALID_TYPE', 'deterministic must be a boolean'],
    [{ deterministic: true, random: seededRandom('') }, 'CONFLICTING_OPTIONS', 'not both'],
    [{ random: () => new Uint8Array(31) }, 'INVALID_RANDOM', '32 bytes'],
    [{ prehash: 'SHA-512' }, 'UNKNOWN_OPTION', 'prehash'],
  ])('sign refuses %o', ([options, ...error]) => {
    expect(() => privateKey.sign(message, options)).toThrow(pqError(...error));
  });

  test('text is not bytes', () => {
    expect(() => privateKey.sign('text')).toThrow(pqError('INVALID_TYPE', 'The message'));
    expect(() => publicKey.verify('text', message)).toThrow(pqError('INVALID_TYPE', 'signature'));
  });

  test('mu has one length, and takes no context', () => {
    const mu = publicKey.computeMu(message);
    expect(() => privateKey.signMu(message)).toThrow(pqError('INVALID_LENGTH', 'mu must be 64'));
    expect(() => privateKey.signMu(mu, { context })).toThrow(pqError('UNKNOWN_OPTION'));
    expect(() => publicKey.verifyMu(signature, mu, { context })).toThrow(pqError('UNKNOWN_OPTION'));
  });

  test('only a hedged signature draws randomness, and wipes it', () => {
    const spy = vi.spyOn(crypto, 'getRandomValues');
    privateKey.sign(message, DETERMINISTIC);
    privateKey.sign(message);
    expect(spy.mock.calls).toEqual([[new Uint8Array(32)]]);
    spy.mockRestore();
  });

  test('random cannot change what is signed', () => {
    const [bytes, label] = [Buffer.from(message), Buffer.from(context)];
    const random = (length) => (bytes.fill(0), label.fill(0), new Uint8Array(length));
    const made = privateKey.sign(bytes, { context: label, random });
    expect(publicKey.verify(made, message, { context })).toBe(true);
  });

  test('a destroyed key does not sign, even if random destroyed it', () => {
    const key = pairOf(mlDsa65).privateKey;
    const random = (length) => (key.destroy(), new Uint8Array(length));
    for (const options of [{ random }, DETERMINISTIC]) {
      expect(() => key.sign(message, options)).toThrow(pqError('KEY_DESTROYED'));
    }
  });
});

describe('digests', () => {
  test.for([
    [mlDsa44, 'SHA-256', 32, 'SHA-224'],
    [mlDsa65, 'SHA-384', 48, 'SHA-256'],
    [mlDsa87, 'SHA-512', 64, 'SHA-384'],
    [slhDsaShake_128f, 'SHA-256', 32, 'SHA-224'],
    [slhDsaSha2_192f, 'SHA-384', 48, 'SHA-256'],
  ])('$0.name signs $1 and nothing weaker', ([scheme, hash, length, weaker]) => {
    const { publicKey, privateKey } = pairOf(scheme);
    const digest = seededRandom('digest')(length);
    const signature = privateKey.signDigest(digest, hash, { context });
    expect(publicKey.verifyDigest(signature, digest, hash, { context })).toBe(true);
    expect(publicKey.verifyDigest(signature, digest, hash)).toBe(false);
    expect(publicKey.verifyDigest(signature, digest, hash.replace('-', '3-'), { context })).toBe(
      false,
    );
    expect(publicKey.verify(signature, digest, { context })).toBe(false);

    for (const name of [weaker, 'MD5', 'constructor']) {
      const error = pqError('UNSUPPORTED_HASH', `${scheme.name}: one of ${hash}.*"${name}"`);
      expect(() => privateKey.signDigest(digest, name)).toThrow(error);
      expect(() => publicKey.verifyDigest(signature, digest, name)).toThrow(error);
    }
    expect(() => privateKey.signDigest(message, hash)).toThrow(
      pqError('INVALID_LENGTH', `${hash} digest must be ${length}`),
    );
    expect(() => privateKey.signDigest(digest)).toThrow(pqError('INVALID_TYPE', 'The hash'));
  });
});

test('Dilithium refuses a context and a digest', () => {
  const { publicKey, privateKey } = pairOf(dilithium3);
  const signature = privateKey.sign(message);
  for (const use of [
    (options) => privateKey.sign(message, options),
    (options) => privateKey.createSigner(options),
    (options) => publicKey.verify(signature, message, options),
    (options) => publicKey.computeMu(message, options),
  ]) {
    expect(() => use({ context })).toThrow(
      pqError('INVALID_OPTION', 'Dilithium3 takes no context'),
    );
  }
  expect(() => privateKey.signDigest(new Uint8Array(64), 'SHA-512')).toThrow(
    pqError('UNSUPPORTED_HASH', 'signs no digests'),
  );
});
