import * as noble from '@panva/hpke-noble';
import * as hpke from 'hpke';
import * as kems from 'pq-simd/hpke';
import { describe, expect, test } from 'vitest';
import { fromText, seededRandom } from '../support/bytes.js';

const suiteOf = (kem) => new hpke.CipherSuite(kem, hpke.KDF_HKDF_SHA256, hpke.AEAD_AES_256_GCM);

describe.for(Object.keys(kems).filter((name) => name.startsWith('KEM_')))('%s', (name) => {
  test.for([
    ['noble', noble],
    ['WebCrypto', hpke],
  ])('exchanges keys and messages with %s', async ([, peer], { skip }) => {
    skip(peer === hpke && !crypto.subtle.encapsulateBits, 'this Node has no ML-KEM');
    const [ours, theirs] = [suiteOf(kems[name]), suiteOf(peer[name])];
    expect(ours.KEM).toEqual(theirs.KEM);

    // The longest that we take, which is many blocks of SHAKE-256.
    const ikm = seededRandom(name)(8192);
    const message = fromText('both ways');
    for (const [sender, recipient] of [
      [ours, theirs],
      [theirs, ours],
    ]) {
      const pair = await recipient.DeriveKeyPair(ikm, true);
      const twin = await sender.DeriveKeyPair(ikm, true);
      expect(await sender.SerializePrivateKey(twin.privateKey)).toEqual(
        await recipient.SerializePrivateKey(pair.privateKey),
      );
      const wire = await recipient.SerializePublicKey(pair.publicKey);
      const sent = await sender.Seal(await sender.DeserializePublicKey(wire), message);
      expect(await recipient.Open(pair, sent.encapsulatedSecret, sent.ciphertext)).toEqual(message);
    }
  });
});
