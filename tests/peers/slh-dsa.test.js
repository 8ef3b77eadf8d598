import * as crypto from 'node:crypto';
import { sha512 } from '@noble/hashes/sha2.js';
import * as noble from '@noble/post-quantum/slh-dsa.js';
import * as liboqs from '@oqs/liboqs-js';
import { exportEncryptedKey, exportKey, importEncryptedKey, importKey } from 'pq-simd/formats';
import * as layer from 'pq-simd/noble';
import { describe, expect, test } from 'vitest';
import { flipBit, fromText, seededRandom } from '../support/bytes.js';
import { pqError } from '../support/errors.js';
import { allSchemes } from '../support/schemes.js';

const [message, context] = ['a message', 'a context'].map(fromText);
const hasNodePeer = parseInt(process.versions.node) >= 26;

describe.for(allSchemes.filter(({ subpath }) => subpath === 'slh-dsa'))(
  '$exportName',
  ({ scheme, exportName, slow }) => {
    const nobleName = exportName.replace('slhDsa', 'slh_dsa_').toLowerCase();
    const [theirs, ours] = [noble[nobleName], layer[nobleName]];
    const seed = seededRandom(scheme.name)(scheme.sizes.seed);
    const { publicKey, privateKey } = scheme.keyPairFromSeed(seed);
    const [pk, sk] = [publicKey.toBytes(), privateKey.toBytes()];
    const signature = privateKey.sign(message, { deterministic: true });
    // The peers take seconds over a signature of the s sets.
    const peersSign = exportName.endsWith('f') || process.env.PQ_SIMD_LONG;

    test("a deterministic signature is noble's", () => {
      expect(Buffer.compare(signature, theirs.sign(message, sk, { extraEntropy: false }))).toBe(0);
      expect(publicKey.verify(signature, message)).toBe(true);
    });

    test.runIf(!slow)('a key with another root verifies nothing', () => {
      expect(
        scheme.importPublicKey(flipBit(pk, 8 * pk.length - 1)).verify(signature, message),
      ).toBe(false);
    });

    test('signatures go both ways with liboqs-js', async () => {
      const peer = await liboqs[`createS${exportName.slice(1).replace('_', '')}`]();
      expect(peer.verify(message, signature, pk)).toBe(true);
      if (peersSign) expect(publicKey.verify(peer.sign(message, sk), message)).toBe(true);
    });

    test.runIf(hasNodePeer)('key files and signatures go both ways with node:crypto', () => {
      const nodeKey = crypto.createPrivateKey(exportKey(privateKey, 'pem'));
      const nodePublic = crypto.createPublicKey(nodeKey);
      expect(exportKey(privateKey, 'pem')).toBe(nodeKey.export({ format: 'pem', type: 'pkcs8' }));
      expect(exportKey(publicKey, 'pem')).toBe(nodePublic.export({ format: 'pem', type: 'spki' }));
      expect(exportKey(privateKey, 'jwk')).toEqual(nodeKey.export({ format: 'jwk' }));
      expect(exportKey(publicKey, 'jwk')).toEqual(nodePublic.export({ format: 'jwk' }));
      expect(crypto.verify(null, message, nodePublic, signature)).toBe(true);
      if (peersSign)
        expect(
          publicKey.verify(crypto.sign(null, message, { key: nodeKey, context }), message, {
            context,
          }),
        ).toBe(true);
    });

    test.runIf(!slow)('key files are read back, and checked', async () => {
      for (const format of ['pem', 'der', 'jwk']) {
        expect(
          importKey(exportKey(publicKey, format), { algorithm: scheme.name }).toBytes(),
        ).toEqual(pk);
        expect(importKey(exportKey(privateKey, format)).toSeed()).toEqual(seed);
      }
      expect(
        (
          await importEncryptedKey(await exportEncryptedKey(privateKey, 'pem', 'word'), 'word')
        ).toBytes(),
      ).toEqual(sk);
      const der = exportKey(privateKey, 'der');
      expect(() => importKey(flipBit(der, 8 * der.length - 1))).toThrow(
        pqError('INVALID_KEY', 'together'),
      );
      const { pub } = exportKey(scheme.generateKeyPair().publicKey, 'jwk');
      expect(() => importKey({ ...exportKey(privateKey, 'jwk'), pub })).toThrow(
        pqError('INVALID_KEY', 'not its own'),
      );
    });

    test.runIf(!slow)("the noble layer gives noble's bytes in every mode", () => {
      expect(ours.keygen(seed)).toEqual(theirs.keygen(seed));
      expect(ours.securityLevel).toBe(theirs.securityLevel);
      const extraEntropy = seededRandom('entropy')(ours.lengths.signRand);
      const modes = [
        [(signer) => signer, { context }],
        [(signer) => signer.prehash(sha512), { context }],
        [(signer) => signer.internal, {}],
      ];
      for (const [pick, options] of modes) {
        expect([pick(ours).lengths, pick(ours).info]).toEqual([
          pick(theirs).lengths,
          pick(theirs).info,
        ]);
        const made = pick(theirs).sign(message, sk, { ...options, extraEntropy });
        expect(
          Buffer.compare(pick(ours).sign(message, sk, { ...options, extraEntropy }), made),
        ).toBe(0);
        expect(pick(ours).verify(made, message, pk, options)).toBe(true);
        expect(pick(ours).verify(made, context, pk, options)).toBe(false);
      }
    });
  },
);
