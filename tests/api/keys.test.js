// What holds for the keys of every scheme.
import { createRequire } from 'node:module';
import { inspect } from 'node:util';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../support/bytes.js';
import { pqError } from '../support/errors.js';
import { schemes } from '../support/schemes.js';

describe.for(schemes)('$exportName', ({ scheme, subpath, exportName, lacksPublicKey }) => {
  const { sizes, name } = scheme;

  test('keys have the stated sizes, and survive export and import', () => {
    const { publicKey, privateKey } = scheme.generateKeyPair();
    expect(publicKey).toMatchObject({ algorithm: name, type: 'public' });
    expect(privateKey).toMatchObject({ algorithm: name, type: 'private' });
    expect(publicKey.toBytes()).toHaveLength(sizes.publicKey);
    expect(privateKey.toBytes()).toHaveLength(sizes.privateKey);
    expect(scheme.importPublicKey(publicKey.toBytes()).toBytes()).toEqual(publicKey.toBytes());

    const imported = scheme.importPrivateKey(privateKey.toBytes());
    expect(imported.toBytes()).toEqual(privateKey.toBytes());
    expect(imported.publicKey?.toBytes()).toEqual(lacksPublicKey ? undefined : publicKey.toBytes());
  });

  test('each key pair is new, unless the randomness repeats', () => {
    const generate = (options) => scheme.generateKeyPair(options).privateKey.toBytes();
    expect(generate()).not.toEqual(generate());
    expect(generate({ random: seededRandom('a') })).toEqual(
      generate({ random: seededRandom('a') }),
    );
  });

  test('keys share no memory with what goes in or comes out', () => {
    const pair = scheme.generateKeyPair();
    for (const [key, importKey] of [
      [pair.publicKey, scheme.importPublicKey],
      [pair.privateKey, scheme.importPrivateKey],
    ]) {
      const input = Buffer.from(key.toBytes());
      const imported = importKey(input);
      expect(input.equals(key.toBytes())).toBe(true);
      input.fill(0);
      imported.toBytes().fill(0);
      expect(imported.toBytes()).toEqual(key.toBytes());
      expect(imported.toBytes().buffer.byteLength).toBe(input.length);
    }
  });

  test('keys of the wrong length are refused', () => {
    for (const [importKey, kind, length] of [
      [scheme.importPublicKey, 'public', sizes.publicKey],
      [scheme.importPrivateKey, 'private', sizes.privateKey],
    ]) {
      for (const wrong of [0, length - 1, length + 1]) {
        const message = `${name} ${kind} key must be ${length} bytes, but got ${wrong}`;
        expect(() => importKey(new Uint8Array(wrong))).toThrow(pqError('INVALID_LENGTH', message));
      }
    }
  });

  test.for(['destroy', Symbol.dispose])('%s ends the private key but not its public key', (end) => {
    const pair = scheme.generateKeyPair();
    const privateKey = scheme.importPrivateKey(pair.privateKey.toBytes());
    privateKey[end]();
    privateKey[end]();
    expect(() => privateKey.toBytes()).toThrow(pqError('KEY_DESTROYED', name));
    if (!lacksPublicKey) expect(privateKey.publicKey.toBytes()).toEqual(pair.publicKey.toBytes());
  });

  test('a private key shows no bytes, and no key can be cloned', () => {
    const { publicKey, privateKey } = scheme.generateKeyPair();
    const shown = inspect(privateKey, { showHidden: true, getters: true, depth: 9 });
    expect(shown).not.toMatch(/Uint8Array|Buffer|\d,\s*\d|"0"/);
    for (const key of [publicKey, privateKey]) {
      expect(() => structuredClone(key)).toThrow(/toBytes.*could not be cloned/);
      expect(() => JSON.stringify({ key })).toThrow(pqError('KEY_NOT_COPYABLE', 'toSeed.*toBytes'));
    }
  });

  test('the CommonJS build makes the same keys', () => {
    const twin = createRequire(import.meta.url)(`pq-simd/${subpath}`)[exportName];
    const generate = (from) =>
      from.generateKeyPair({ random: seededRandom('twin') }).privateKey.toBytes();
    expect(twin).not.toBe(scheme);
    expect(generate(twin)).toEqual(generate(scheme));
  });
});

describe.for(schemes.filter(({ scheme }) => scheme.sizes.seed))(
  'seeds of $exportName',
  ({ scheme }) => {
    test('a seed restores the key pair', () => {
      const { publicKey, privateKey } = scheme.generateKeyPair();
      const seed = privateKey.toSeed();
      const restored = scheme.keyPairFromSeed(seed);
      expect(restored.publicKey.toBytes()).toEqual(publicKey.toBytes());
      expect(restored.privateKey.toBytes()).toEqual(privateKey.toBytes());
      expect(restored.privateKey.toSeed()).toEqual(seed);
      privateKey.destroy();
      expect(() => privateKey.toSeed()).toThrow(pqError('KEY_DESTROYED'));
    });

    // X-Wing's key is its seed.
    test.skipIf(scheme.sizes.seed === scheme.sizes.privateKey)(
      'seeds and keys are not mistaken for each other',
      () => {
        const { privateKey } = scheme.generateKeyPair();
        const bytes = privateKey.toBytes();
        const readSeed = () => scheme.importPrivateKey(bytes).toSeed();
        if (scheme.name.startsWith('SLH-DSA')) expect(readSeed()).toEqual(privateKey.toSeed());
        else expect(readSeed).toThrow(pqError('NO_SEED'));
        expect(() => scheme.keyPairFromSeed(bytes)).toThrow(pqError('INVALID_LENGTH', 'seed'));
        expect(() => scheme.importPrivateKey(privateKey.toSeed())).toThrow(
          pqError('INVALID_LENGTH', 'keyPairFromSeed'),
        );
      },
    );
  },
);
