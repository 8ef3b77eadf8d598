import { kyber768 } from 'pq-simd/kyber';
import { mlKem1024, mlKem512, mlKem768 } from 'pq-simd/ml-kem';
import { describe, expect, test } from 'vitest';
import { flipBit, seededRandom } from '../support/bytes.js';
import { pqError } from '../support/errors.js';
import { kems } from '../support/schemes.js';

describe.for(kems)('$exportName', ({ scheme }) => {
  test('held keys, used in turn, agree with keys imported for one use', () => {
    const pairs = [scheme.generateKeyPair(), scheme.generateKeyPair()];
    for (let use = 0; use < 4; use++) {
      for (const { publicKey, privateKey } of pairs) {
        const encapsulate = (key) => key.encapsulate({ random: seededRandom(`use ${use}`) });
        const { ciphertext, sharedSecret } = encapsulate(publicKey);
        expect(ciphertext).toHaveLength(scheme.sizes.ciphertext);
        expect(sharedSecret).toHaveLength(scheme.sizes.sharedSecret);
        expect(encapsulate(scheme.importPublicKey(publicKey.toBytes()))).toEqual({
          ciphertext,
          sharedSecret,
        });
        expect(privateKey.decapsulate(ciphertext)).toEqual(sharedSecret);
      }
    }
  });

  test('an altered ciphertext gives another secret, the same each time', () => {
    const { publicKey, privateKey } = scheme.generateKeyPair();
    const { ciphertext, sharedSecret } = publicKey.encapsulate();
    const altered = flipBit(ciphertext, 3);
    const rejected = privateKey.decapsulate(altered);
    expect(rejected).not.toEqual(sharedSecret);
    expect(privateKey.decapsulate(altered)).toEqual(rejected);
    expect(privateKey.decapsulate(flipBit(ciphertext, 4))).not.toEqual(rejected);
  });

  test('decapsulation refuses a wrong length and a destroyed key', () => {
    const { publicKey, privateKey } = scheme.generateKeyPair();
    const { ciphertext } = publicKey.encapsulate();
    const message = `ciphertext must be ${ciphertext.length} bytes, but got ${ciphertext.length - 1}`;
    expect(() => privateKey.decapsulate(ciphertext.subarray(1))).toThrow(
      pqError('INVALID_LENGTH', message),
    );
    privateKey.destroy();
    expect(() => privateKey.decapsulate(ciphertext)).toThrow(pqError('KEY_DESTROYED'));
  });
});

function withCoefficient(key, index, value) {
  const bytes = Buffer.from(key);
  const [offset, shift] = [(3 * index) >> 1, 4 * (index % 2)];
  bytes.writeUInt16LE((bytes.readUInt16LE(offset) & ~(0xfff << shift)) | (value << shift), offset);
  return bytes;
}

describe.for([mlKem512, mlKem768, mlKem1024])('key checks of $name', (scheme) => {
  const { publicKey, privateKey } = scheme.generateKeyPair();

  test('each coefficient of a public key must be below q', () => {
    const bytes = publicKey.toBytes();
    for (let index = 0; index < ((bytes.length - 32) * 2) / 3; index++) {
      scheme.importPublicKey(withCoefficient(bytes, index, 3328));
      expect(() => scheme.importPublicKey(withCoefficient(bytes, index, 3329))).toThrow(
        pqError('INVALID_KEY', 'public key .* out of range'),
      );
    }
  });

  test('a private key must hold the hash of its public key', () => {
    const altered = flipBit(privateKey.toBytes(), 8 * (scheme.sizes.privateKey - 33));
    expect(() => scheme.importPrivateKey(altered)).toThrow(
      pqError('INVALID_KEY', 'private key .* hash'),
    );
  });
});

test('Kyber accepts an unreduced public key, as round 3 does', () => {
  const bytes = new Uint8Array(kyber768.sizes.publicKey).fill(255);
  expect(kyber768.importPublicKey(bytes).encapsulate().sharedSecret).toHaveLength(32);
});
