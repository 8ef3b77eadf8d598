import { ml_kem768_x25519 as noble } from '@noble/post-quantum/hybrid.js';
import sodium from 'libsodium-wrappers';
import { xWing } from 'pq-simd/x-wing';
import { expect, test } from 'vitest';
import { fixedRandom, flipBit, randomBit, seededRandom } from '../support/bytes.js';

await sodium.ready;

const PEERS = {
  noble: {
    publicKey: (seed) => noble.keygen(seed).publicKey,
    encapsulate(publicKey, random) {
      const { cipherText, sharedSecret } = noble.encapsulate(publicKey, random);
      return { ciphertext: cipherText, sharedSecret };
    },
    decapsulate: noble.decapsulate,
  },
  libsodium: {
    publicKey: (seed) => sodium.crypto_kem_xwing_seed_keypair(seed).publicKey,
    encapsulate: sodium.crypto_kem_xwing_enc_deterministic,
    decapsulate: sodium.crypto_kem_xwing_dec,
  },
};

test.for(Object.entries(PEERS))('X-Wing gives the same bytes as %s', async ([name, peer]) => {
  const random = seededRandom(`x-wing ${name}`);
  for (let run = 0; run < 20; run++) {
    const [seed, coins] = [random(32), random(64)];
    const { publicKey, privateKey } = await xWing.keyPairFromSeed(seed);
    expect(publicKey.toBytes()).toEqual(peer.publicKey(seed));

    const received = peer.encapsulate(publicKey.toBytes(), coins);
    expect(await publicKey.encapsulate({ random: fixedRandom(coins) })).toEqual(received);
    expect(await privateKey.decapsulate(received.ciphertext)).toEqual(received.sharedSecret);

    const { ciphertext, sharedSecret } = await publicKey.encapsulate();
    expect(peer.decapsulate(ciphertext, seed)).toEqual(sharedSecret);
    // X25519 ignores the very last bit, but the combiner does not.
    for (const bit of [randomBit(ciphertext, random), 8 * ciphertext.length - 1]) {
      const altered = flipBit(ciphertext, bit);
      expect(await privateKey.decapsulate(altered)).toEqual(peer.decapsulate(altered, seed));
    }
  }
});
