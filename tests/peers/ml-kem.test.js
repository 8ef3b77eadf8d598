import crypto from 'node:crypto';
import * as noble from '@noble/post-quantum/ml-kem.js';
import * as liboqs from '@oqs/liboqs-js';
import * as kyber from 'pq-simd/kyber';
import * as mlKem from 'pq-simd/ml-kem';
import { describe, expect, test } from 'vitest';
import { fixedRandom, flipBit, randomBit, seededRandom } from '../support/bytes.js';
import { expectAgreement } from '../support/kem-peers.js';

const RUNS = 40;

describe.for([512, 768, 1024])('size %i', (size) => {
  const scheme = mlKem[`mlKem${size}`];

  test('ML-KEM gives the same bytes as noble', () => {
    const peer = noble[`ml_kem${size}`];
    const random = seededRandom(`noble ${size}`);
    for (let run = 0; run < RUNS; run++) {
      const [seed, message] = [random(64), random(32)];
      const { publicKey, privateKey } = scheme.keyPairFromSeed(seed);
      const keys = peer.keygen(seed);
      expect(publicKey.toBytes()).toEqual(keys.publicKey);
      expect(privateKey.toBytes()).toEqual(keys.secretKey);

      const { cipherText: ciphertext, sharedSecret } = peer.encapsulate(keys.publicKey, message);
      expect(publicKey.encapsulate({ random: fixedRandom(message) })).toEqual({
        ciphertext,
        sharedSecret,
      });
      const altered = flipBit(ciphertext, randomBit(ciphertext, random));
      expect(privateKey.decapsulate(altered)).toEqual(peer.decapsulate(altered, keys.secretKey));
    }
  });

  test('ML-KEM agrees with liboqs', async () => {
    expectAgreement(scheme, await liboqs[`createMLKEM${size}`](), RUNS);
  });

  test('Kyber agrees with liboqs', async () => {
    expectAgreement(kyber[`kyber${size}`], await liboqs[`createKyber${size}`](), RUNS);
  });

  test.runIf(crypto.encapsulate)('ML-KEM agrees with node:crypto', () => {
    const random = seededRandom(`node ${size}`);
    for (let run = 0; run < RUNS; run++) {
      const { publicKey, privateKey } = scheme.generateKeyPair({ random });
      const peer = crypto.createPrivateKey({
        key: privateKey.toSeed(),
        format: 'raw-seed',
        asymmetricKeyType: `ml-kem-${size}`,
      });
      const { ciphertext } = publicKey.encapsulate({ random });
      const altered = flipBit(ciphertext, randomBit(ciphertext, random));
      for (const input of [ciphertext, altered, crypto.encapsulate(peer).ciphertext]) {
        expect(privateKey.decapsulate(input)).toEqual(
          new Uint8Array(crypto.decapsulate(peer, input)),
        );
      }
    }
  });
});
