import * as hpke from 'hpke';
import * as kems from 'pq-simd/hpke';
import { mlKem1024, mlKem512, mlKem768 } from 'pq-simd/ml-kem';
import { xWing } from 'pq-simd/x-wing';
import { describe, expect, test } from 'vitest';
import { fixedRandom, fromHex } from '../support/bytes.js';
import { describeVectors, readJson } from '../support/vectors.js';

const SCHEMES = { 0x40: mlKem512, 0x41: mlKem768, 0x42: mlKem1024, 0x647a: xWing };

const factory = (exports, prefix, id) =>
  Object.entries(exports).find(([name, make]) => name.startsWith(prefix) && make().id === id)[1];

// `hpke` takes the SHAKEs and ChaCha20-Poly1305 from WebCrypto.
const isModern = Boolean(crypto.subtle.encapsulateBits);

describeVectors('HPKE', () => {
  const vectors = readJson('hpke-pq/test-vectors.json').filter(({ kem_id }) => kem_id in SCHEMES);

  test('six suites use our KEMs', () => expect(vectors).toHaveLength(6));

  describe.for(vectors)('KEM $kem_id, KDF $kdf_id, AEAD $aead_id', (vector) => {
    const kemFactory = factory(kems, 'KEM_', vector.kem_id);
    const bytes = (name) => fromHex(vector[name]);

    test('keys and secrets', async () => {
      const kem = kemFactory();
      const { publicKey, privateKey } = await kem.DeriveKeyPair(bytes('ikmR'), true);
      expect(await kem.SerializePrivateKey(privateKey)).toEqual(bytes('skRm'));
      expect(await kem.SerializePublicKey(publicKey)).toEqual(bytes('pkRm'));
      expect(await kem.Decap(bytes('enc'), privateKey)).toEqual(bytes('shared_secret'));

      const key = await SCHEMES[vector.kem_id].importPublicKey(bytes('pkRm'));
      expect(await key.encapsulate({ random: fixedRandom(bytes('ikmE')) })).toEqual({
        ciphertext: bytes('enc'),
        sharedSecret: bytes('shared_secret'),
      });
    });

    test.runIf(isModern || (vector.kdf_id < 3 && vector.aead_id < 3))('messages', async () => {
      const suite = new hpke.CipherSuite(
        kemFactory,
        factory(hpke, 'KDF_', vector.kdf_id),
        factory(hpke, 'AEAD_', vector.aead_id),
      );
      const privateKey = await suite.DeserializePrivateKey(bytes('skRm'));
      const context = await suite.SetupRecipient(privateKey, bytes('enc'), { info: bytes('info') });
      for (const { ct, aad, pt } of vector.encryptions) {
        expect(await context.Open(fromHex(ct), fromHex(aad))).toEqual(fromHex(pt));
      }
      for (const { exporter_context, L, exported_value } of vector.exports) {
        expect(await context.Export(fromHex(exporter_context), L)).toEqual(fromHex(exported_value));
      }
    });
  });
});
