import { inspect } from 'node:util';
import * as hpke from 'hpke';
import { KEM_ML_KEM_512, KEM_ML_KEM_768, KEM_MLKEM768_X25519 } from 'pq-simd/hpke';
import { describe, expect, test } from 'vitest';
import { flipBit, fromText } from '../support/bytes.js';
import { pqError } from '../support/errors.js';

const suiteOf = (kem) => new hpke.CipherSuite(kem, hpke.KDF_HKDF_SHA256, hpke.AEAD_AES_256_GCM);
const causedBy = (...error) => ({ cause: pqError(...error) });
const message = fromText('hello');

describe.for([KEM_ML_KEM_768, KEM_MLKEM768_X25519])('$name', async (kem) => {
  const suite = suiteOf(kem);
  const { publicKey, privateKey } = await suite.GenerateKeyPair();

  test('opens what it sealed, and nothing altered', async () => {
    const { encapsulatedSecret: enc, ciphertext } = await suite.Seal(publicKey, message);
    expect(await suite.Open(privateKey, enc, ciphertext)).toEqual(message);
    await expect(suite.Open(privateKey, flipBit(enc, 0), ciphertext)).rejects.toThrow(
      hpke.OpenError,
    );
  });

  test('a private key is not extractable unless asked, and no key can be cloned', async () => {
    await expect(suite.SerializePrivateKey(privateKey)).rejects.toThrow('extractable');
    await expect(kem().SerializePrivateKey(privateKey)).rejects.toThrow('extractable');
    expect(Reflect.set(privateKey, 'extractable', true)).toBe(false);
    expect(inspect(privateKey, { showHidden: true, depth: 9 })).not.toMatch(/Uint8Array|toSeed/);
    for (const key of [publicKey, privateKey]) {
      expect(() => structuredClone(key)).toThrow(/export.*could not be cloned/);
    }
  });

  test('keys of another KEM or library are refused', async () => {
    for (const [other, description] of [
      [KEM_ML_KEM_512, 'a public ML-KEM-512 key'],
      [hpke.KEM_DHKEM_P256_HKDF_SHA256, 'a key from elsewhere'],
    ]) {
      const pair = await suiteOf(other).GenerateKeyPair();
      await expect(suite.Seal(pair.publicKey, message)).rejects.toMatchObject(
        causedBy('UNEXPECTED_KEY', `but got ${description}`),
      );
    }
  });

  test('a bad public key and too much keying material are refused', async () => {
    const unreduced = new Uint8Array(suite.KEM.Npk).fill(255);
    await expect(suite.DeserializePublicKey(unreduced)).rejects.toMatchObject(
      causedBy('INVALID_KEY'),
    );
    await expect(suite.DeriveKeyPair(new Uint8Array(8193))).rejects.toMatchObject(
      causedBy('INVALID_LENGTH', 'at most 8192'),
    );
  });
});
