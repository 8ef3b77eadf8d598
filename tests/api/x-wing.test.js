import { createRequire } from 'node:module';
import { inspect } from 'node:util';
import { sha256 } from '@noble/hashes/sha2.js';
import { xWing } from 'pq-simd/x-wing';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { concat, flipBit, fromHex, randomBit, seededRandom, toHex } from '../support/bytes.js';
import { pqError } from '../support/errors.js';
import { watchInstances } from '../support/instances.js';

const instances = watchInstances();
const { publicKey, privateKey } = await xWing.generateKeyPair();
const { ciphertext, sharedSecret } = await publicKey.encapsulate();

const rejects = (promise, ...error) => expect(promise).rejects.toEqual(pqError(...error));
const withPoint = (bytes, point) => concat(bytes.subarray(0, -32), point);

afterEach(async () => {
  vi.unstubAllGlobals();
  expect(await privateKey.decapsulate(ciphertext), 'it still works').toEqual(sharedSecret);
  expect(instances).toHaveLength(1);
  expect(instances[0].memory.equals(instances[0].fresh), 'no trace in its memory').toBe(true);
});

test('20 runs give the digest recorded from a build that passed the vectors', async () => {
  const random = seededRandom('x-wing digest');
  const digest = sha256.create();
  for (let run = 0; run < 20; run++) {
    const pair = await xWing.generateKeyPair({ random });
    const sent = await pair.publicKey.encapsulate({ random });
    const altered = flipBit(sent.ciphertext, randomBit(sent.ciphertext, random));
    digest.update(concat(pair.publicKey.toBytes(), sent.ciphertext, sent.sharedSecret));
    digest.update(await pair.privateKey.decapsulate(altered));
  }
  expect(toHex(digest.digest())).toBe(
    'dab194d870ba1d945c9e7edf2b59532b9e89055c6d189ddcfda10b461c799397',
  );
});

test('keys have the stated sizes, and survive export and import', async () => {
  const { sizes } = xWing;
  expect(publicKey).toMatchObject({ algorithm: 'X-Wing', type: 'public' });
  expect(privateKey).toMatchObject({ algorithm: 'X-Wing', type: 'private', publicKey });
  expect(publicKey.toBytes()).toHaveLength(sizes.publicKey);
  expect(privateKey.toBytes()).toHaveLength(sizes.privateKey);
  expect(privateKey.toSeed()).toEqual(privateKey.toBytes());
  expect(ciphertext).toHaveLength(sizes.ciphertext);

  const sent = await (await xWing.importPublicKey(publicKey.toBytes())).encapsulate();
  const imported = await xWing.importPrivateKey(privateKey.toBytes());
  expect(await imported.decapsulate(sent.ciphertext)).toEqual(sent.sharedSecret);
  const restored = await xWing.keyPairFromSeed(privateKey.toSeed());
  expect(restored.publicKey.toBytes()).toEqual(publicKey.toBytes());
});

test('operations in flight together do not mix, and both halves are fresh', async () => {
  const sent = await Promise.all(Array.from({ length: 8 }, () => publicKey.encapsulate()));
  const received = await Promise.all(sent.map((each) => privateKey.decapsulate(each.ciphertext)));
  expect(received).toEqual(sent.map((each) => each.sharedSecret));
  for (const half of [[0, -32], [-32]]) {
    expect(new Set(sent.map((each) => toHex(each.ciphertext.subarray(...half)))).size).toBe(8);
  }
});

test('inputs are read before the call returns', async () => {
  function overwritten(bytes, operation) {
    const copy = Buffer.from(bytes);
    const result = operation(copy);
    expect(copy.equals(bytes)).toBe(true);
    copy.fill(0);
    return result;
  }
  const importedPublic = await overwritten(publicKey.toBytes(), xWing.importPublicKey);
  const importedPrivate = await overwritten(privateKey.toBytes(), xWing.importPrivateKey);
  expect(importedPublic.toBytes()).toEqual(publicKey.toBytes());
  expect(importedPrivate.toBytes()).toEqual(privateKey.toBytes());
  expect(await overwritten(ciphertext, (c) => privateKey.decapsulate(c))).toEqual(sharedSecret);
});

describe('rejects, and does not throw', () => {
  test.for([
    ['public key must be 1216', xWing.importPublicKey],
    ['private key must be 32', xWing.importPrivateKey],
    ['seed must be 32', xWing.keyPairFromSeed],
    ['ciphertext must be 1120', (input) => privateKey.decapsulate(input)],
  ])('a %s bytes', async ([message, operation]) => {
    await rejects(operation(new Uint8Array(33)), 'INVALID_LENGTH', `${message} bytes, but got 33`);
    await rejects(operation('text'), 'INVALID_TYPE', 'X-Wing');
  });

  test('bad options', async () => {
    for (const operation of [xWing.generateKeyPair, (options) => publicKey.encapsulate(options)]) {
      await rejects(operation({ rng: 1 }), 'UNKNOWN_OPTION');
      await rejects(operation({ random: () => new Uint8Array(1) }), 'INVALID_RANDOM');
    }
  });

  test('an unreduced ML-KEM key', async () => {
    const bytes = publicKey.toBytes().fill(255, 0, 3);
    await rejects(xWing.importPublicKey(bytes), 'INVALID_KEY', 'out of range');
  });

  test.for([
    '00'.repeat(32),
    `01${'00'.repeat(31)}`,
    'e0eb7a7c3b41b8ae1656e3faf19fc46ada098deb9c32b1fd866205165f49b800',
    '5f9c95bca3508c24b1d0b1559c83ef5b04445cc4581c8e86d8224eddd09f1157',
    ...['ec', 'ed', 'ee'].map((low) => `${low}${'ff'.repeat(30)}7f`),
  ])('the low-order point %s, whatever its top bit', async (hex) => {
    for (const point of [fromHex(hex), flipBit(fromHex(hex), 255)]) {
      const key = withPoint(publicKey.toBytes(), point);
      await rejects(xWing.importPublicKey(key), 'LOW_ORDER_POINT', 'public key');
      const input = withPoint(ciphertext, point);
      await rejects(privateKey.decapsulate(input), 'LOW_ORDER_POINT', 'ciphertext');
    }
  });

  const unsupported = () => Promise.reject(new DOMException('no', 'NotSupportedError'));
  test.for([
    ['NO_WEBCRYPTO', 'secure context', undefined],
    ['NO_X25519', 'X25519', { importKey: unsupported }],
  ])('with %s', async ([code, message, subtle]) => {
    vi.stubGlobal('crypto', { subtle, getRandomValues: crypto.getRandomValues.bind(crypto) });
    await rejects(xWing.generateKeyPair(), code, message);
    await rejects(xWing.importPublicKey(publicKey.toBytes()), code, message);
    await rejects(publicKey.encapsulate(), code, message);
    await rejects(privateKey.decapsulate(ciphertext), code, message);
  });
});

test.for(['destroy', Symbol.dispose])('%s ends the private key only', async (end) => {
  const key = await xWing.importPrivateKey(privateKey.toBytes());
  const inFlight = key.decapsulate(ciphertext);
  key[end]();
  await rejects(inFlight, 'KEY_DESTROYED', 'X-Wing');
  await rejects(key.decapsulate(ciphertext), 'KEY_DESTROYED', 'X-Wing');
  expect(() => key.toSeed()).toThrow(pqError('KEY_DESTROYED'));
  const sent = await key.publicKey.encapsulate();
  expect(await privateKey.decapsulate(sent.ciphertext)).toEqual(sent.sharedSecret);
});

test('a key destroyed during X25519 gives no secret, and what it had is wiped', async () => {
  const key = await xWing.importPrivateKey(privateKey.toBytes());
  const { subtle } = crypto;
  let derived;
  async function deriveBits(...parameters) {
    derived = await subtle.deriveBits(...parameters);
    key.destroy();
    return derived;
  }
  vi.stubGlobal('crypto', { subtle: { deriveBits, importKey: subtle.importKey.bind(subtle) } });
  await rejects(key.decapsulate(ciphertext), 'KEY_DESTROYED');
  expect(new Uint8Array(derived)).toEqual(new Uint8Array(32));
});

test('the scalar handed to WebCrypto and the X25519 secret are wiped', async () => {
  const spies = ['importKey', 'deriveBits'].map((name) => vi.spyOn(crypto.subtle, name));
  await publicKey.encapsulate({ random: seededRandom('wiped') });
  const [, pkcs8] = spies[0].mock.calls.find(([format]) => format === 'pkcs8');
  const secret = await spies[1].mock.results.at(-1).value;
  for (const spy of spies) spy.mockRestore();
  expect(concat(pkcs8, new Uint8Array(secret))).toEqual(new Uint8Array(48 + 32));
});

test('a private key shows no bytes, and no key can be cloned', () => {
  const shown = inspect(privateKey, { showHidden: true, getters: true, depth: 9 });
  expect(shown + JSON.stringify(privateKey)).not.toMatch(/Uint8Array|Buffer|\d,\s*\d|"0"/);
  for (const key of [publicKey, privateKey]) {
    expect(() => structuredClone(key)).toThrow(/toBytes.*could not be cloned/);
  }
});

test('the CommonJS build makes the same keys', async () => {
  const twin = createRequire(import.meta.url)('pq-simd/x-wing').xWing;
  const restored = await twin.importPrivateKey(privateKey.toBytes());
  expect(await restored.decapsulate(ciphertext)).toEqual(sharedSecret);
  instances.pop();
});
