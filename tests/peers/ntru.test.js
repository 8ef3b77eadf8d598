import * as liboqs from '@oqs/liboqs-js';
import * as ntru from 'pq-simd/ntru';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../support/bytes.js';
import { expectAgreement } from '../support/kem-peers.js';

const RUNS = 20;

/** Adds to one coefficient of a ciphertext, modulo q. */
function addToCoefficient(bytes, logQ, index, amount) {
  const view = new DataView(bytes.buffer, (index * logQ) >> 3);
  const shift = (index * logQ) % 8;
  const word = view.getUint32(0, true);
  const mask = (2 ** logQ - 1) << shift;
  view.setUint32(0, (word & ~mask) | ((word + (amount << shift)) & mask), true);
}

describe.for([
  ['Hps2048509', 11],
  ['Hps2048677', 11],
  ['Hps4096821', 12],
  ['Hrss701', 13],
])('%s', async ([set, logQ]) => {
  const scheme = ntru[`ntru${set}`];
  const peer = await liboqs[`createNTRU${set}`]();

  test('agrees with liboqs', () => {
    expectAgreement(scheme, peer, RUNS);
  });

  // These leave r as it was, so the checks on m alone decide.
  test('treats a ciphertext whose message was shifted as liboqs does', () => {
    const random = seededRandom(`shifted ${set}`);
    const { publicKey, privateKey } = scheme.generateKeyPair({ random });
    for (let run = 0; run < 3 * RUNS; run++) {
      const { ciphertext } = publicKey.encapsulate({ random });
      addToCoefficient(ciphertext, logQ, run, 1);
      addToCoefficient(ciphertext, logQ, run + 1, -1);
      expect(privateKey.decapsulate(ciphertext)).toEqual(
        peer.decapsulate(ciphertext, privateKey.toBytes()),
      );
    }
  });

  // A digit byte is only ever read modulo 243, and a public key's unused bits not at all.
  test('reads keys that no encoder writes as liboqs does', () => {
    const random = seededRandom(`keys ${set}`);
    const { publicKey, privateKey } = scheme.generateKeyPair({ random });
    const digitBytes = scheme.sizes.privateKey - scheme.sizes.publicKey - 32;
    const privateBytes = privateKey
      .toBytes()
      .map((byte, index) => (index < digitBytes && byte < 13 ? byte + 243 : byte));
    const publicBytes = publicKey.toBytes();
    if (logQ !== 12) publicBytes[publicBytes.length - 1] |= 0xf0;
    expect(privateBytes).not.toEqual(privateKey.toBytes());

    const { ciphertext, sharedSecret } = scheme
      .importPublicKey(publicBytes)
      .encapsulate({ random });
    expect(scheme.importPrivateKey(privateBytes).decapsulate(ciphertext)).toEqual(sharedSecret);
    expect(peer.decapsulate(ciphertext, privateBytes)).toEqual(sharedSecret);
  });
});
