import { createRequire } from 'node:module';
import { inspect } from 'node:util';
import * as hpke from 'hpke';
import { KEM_ML_KEM_768 } from 'pq-simd/hpke';
import { mlKem768 } from 'pq-simd/ml-kem';
import { install } from 'pq-simd/webcrypto';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { fromText } from '../support/bytes.js';
import { pqError } from '../support/errors.js';
import { fileSchemes } from '../support/key-files.js';
import { installEverything } from '../support/webcrypto.js';

const { native, added } = installEverything();
const { subtle } = crypto;

const name = 'ML-KEM-768';
const message = fromText('hello');
const suiteOf = (kem) => new hpke.CipherSuite(kem, hpke.KDF_HKDF_SHA256, hpke.AEAD_AES_128_GCM);
const { publicKey, privateKey } = await subtle.generateKey(name, false, [
  'encapsulateBits',
  'decapsulateBits',
]);

afterEach(() => vi.unstubAllGlobals());

test('install() returns what it added, and a second call from either build adds nothing', () => {
  const { sign } = subtle;
  expect(added).toEqual(fileSchemes.map((scheme) => scheme.name));
  expect(install()).toEqual([]);
  expect(createRequire(import.meta.url)('pq-simd/webcrypto').install()).toEqual([]);
  expect(subtle.sign).toBe(sign);
  expect([sign.name, sign.length]).toEqual(['sign', 3]);
});

test('install() names a missing WebCrypto', () => {
  vi.stubGlobal('crypto', {});
  expect(install).toThrow(pqError('NO_WEBCRYPTO', 'secure context'));
});

test('its keys pass for CryptoKeys, show no secret and refuse cloning', () => {
  for (const key of [publicKey, privateKey]) {
    expect(key).toBeInstanceOf(CryptoKey);
    expect(String(key)).toBe('[object CryptoKey]');
    expect(inspect(key, { depth: 9 })).toMatch(/ML-KEM-768/);
    expect(inspect(key, { depth: 9 }) + JSON.stringify(key)).not.toMatch(/Uint8Array|\d,\s*\d/);
    expect(() => structuredClone(key)).toThrow(/could not be cloned/);
  }
});

test('changing what a key shows does not change what it allows', async () => {
  const key = await subtle.getPublicKey(privateKey, []);
  key.usages.push('encapsulateBits');
  await expect(subtle.encapsulateBits(name, key)).rejects.toMatchObject({
    name: 'InvalidAccessError',
  });
});

test('it computes ML-KEM, from arguments as they were at the call', async () => {
  const pair = mlKem768.generateKeyPair();
  const { ciphertext, sharedSecret } = pair.publicKey.encapsulate();
  const seed = pair.privateKey.toSeed();
  const importing = subtle.importKey('raw-seed', seed, name, false, ['decapsulateKey']);
  seed.fill(0);
  const pending = subtle.decapsulateKey(name, await importing, ciphertext, 'AES-GCM', true, [
    'encrypt',
  ]);
  ciphertext.fill(0);
  expect(new Uint8Array(await subtle.exportKey('raw', await pending))).toEqual(sharedSecret);
});

test("hpke's own ML-KEM runs on it, and shares keys with ours", async () => {
  const sent = await suiteOf(hpke.KEM_ML_KEM_768).Seal(publicKey, message);
  const ours = suiteOf(KEM_ML_KEM_768);
  expect(await ours.Open(privateKey, sent.encapsulatedSecret, sent.ciphertext)).toEqual(message);
});

describe('other algorithms behave as before', () => {
  test('in results and in errors', async () => {
    const key = await subtle.importKey('raw', message, { name: 'HMAC', hash: 'SHA-256' }, false, [
      'sign',
    ]);
    expect(structuredClone(key)).toBeInstanceOf(CryptoKey);
    const outcomes = (from) =>
      Promise.allSettled([
        from.sign('HMAC', key, message).then((mac) => new Uint8Array(mac)),
        from.verify('HMAC', key, message, message),
        from.exportKey('raw', key),
        from.generateKey('unheard of', true, []),
        from.generateKey(null, true, []),
        from.sign('HMAC', {}, message),
        from.importKey(),
      ]).then((all) => all.map(({ value, reason }) => value ?? String(reason)));
    expect(await outcomes(subtle)).toEqual(await outcomes(native));
  });

  test('for a library that uses getPublicKey() once it is there', async () => {
    const suite = suiteOf(hpke.KEM_DHKEM_X25519_HKDF_SHA256);
    const pair = await suite.GenerateKeyPair(true);
    const sent = await suite.Seal(pair.publicKey, message);
    expect(await suite.Open(pair.privateKey, sent.encapsulatedSecret, sent.ciphertext)).toEqual(
      message,
    );
  });

  test('for one that asks supports()', () => {
    expect(SubtleCrypto.supports('sign', 'HMAC')).toBe(native.supports?.('sign', 'HMAC'));
    expect(SubtleCrypto.supports('sign', 'ML-DSA-44')).toBe(true);
    expect(SubtleCrypto.supports('sign', name)).toBe(false);
  });
});
