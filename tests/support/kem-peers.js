import { expect } from 'vitest';
import { flipBit, randomBit, seededRandom } from './bytes.js';

/**
 * Exchanges secrets both ways with a peer that has liboqs's interface, and compares what each side
 * makes of altered ciphertexts. Our side is seeded; liboqs takes no seed.
 */
export function expectAgreement(scheme, peer, runs) {
  const random = seededRandom(`agreement ${scheme.name}`);
  for (let run = 0; run < runs; run++) {
    const ours = scheme.generateKeyPair({ random });
    const theirs = peer.generateKeyPair();
    const keyPairs = [
      [ours.publicKey.toBytes(), ours.privateKey.toBytes()],
      [theirs.publicKey, theirs.secretKey],
    ];
    for (const [publicBytes, privateBytes] of keyPairs) {
      const privateKey = scheme.importPrivateKey(privateBytes);
      const received = peer.encapsulate(publicBytes);
      expect(privateKey.decapsulate(received.ciphertext)).toEqual(received.sharedSecret);

      const { ciphertext, sharedSecret } = scheme
        .importPublicKey(publicBytes)
        .encapsulate({ random });
      expect(peer.decapsulate(ciphertext, privateBytes)).toEqual(sharedSecret);
      for (const altered of [
        flipBit(ciphertext, randomBit(ciphertext, random)),
        random(ciphertext.length),
      ]) {
        expect(privateKey.decapsulate(altered)).toEqual(peer.decapsulate(altered, privateBytes));
      }
    }
  }
}
