// Keys that are used once: a handshake's, and one that is restored from its seed.
import { ml_kem768_x25519 } from '@noble/post-quantum/hybrid.js';
import { ml_dsa65 } from '@noble/post-quantum/ml-dsa.js';
import { ml_kem768 } from '@noble/post-quantum/ml-kem.js';
import { createMLKEM768 } from '@oqs/liboqs-js';
import sodium from 'libsodium-wrappers';
import { mlDsa65, mlKem768, xWing, type SeededKem } from 'pq-simd';
import type { KemPeer } from '../../harness/kem/peer.js';
import { makeSample as makeKemSample } from '../../harness/kem/suite.js';
import { makeSample } from '../../harness/signature/suite.js';
import { webCryptoSignature } from '../../harness/signature/webcrypto.js';
import { samples, type Contender, type Suite } from '../../harness/suite.js';
import { webAlgorithm } from '../../harness/webcrypto.js';

type Bytes = Uint8Array<ArrayBuffer>;

const HANDSHAKE = 'make a key pair, decapsulate once';
const DECAPSULATE = 'restore from a seed, decapsulate once';
const SIGN = 'restore from a seed, sign once';
const TWICE = { npm: 2, platform: 2 };

/** Each call gets a ciphertext for some other key, which takes a KEM as long as its own. */
interface ShortLivedKem extends Pick<KemPeer, 'name' | 'group'> {
  readonly handshake: (ciphertext: Bytes) => unknown;
  readonly restore?: (ciphertext: Bytes, seed: Bytes) => unknown;
}

const nobleKem = (kem: typeof ml_kem768_x25519): ShortLivedKem => ({
  name: 'noble',
  group: 'npm',
  handshake: (ciphertext) => kem.decapsulate(ciphertext, kem.keygen().secretKey),
  // X-Wing's private key is its seed.
  restore: (ciphertext, seed) =>
    kem.decapsulate(ciphertext, kem === ml_kem768_x25519 ? seed : kem.keygen(seed).secretKey),
});

async function webCryptoKem(name: string): Promise<ShortLivedKem[]> {
  const algorithm = await webAlgorithm(name, 'encapsulateBits', 'decapsulateBits');
  if (!algorithm) return [];
  const { subtle, importSeed } = algorithm;
  async function handshake(ciphertext: Bytes): Promise<unknown> {
    const pair = await subtle.generateKey(name, false, ['encapsulateBits', 'decapsulateBits']);
    await subtle.exportKey('raw-public', pair.publicKey);
    return subtle.decapsulateBits(name, pair.privateKey, ciphertext);
  }
  const restore = async (ciphertext: Bytes, seed: Bytes): Promise<unknown> =>
    subtle.decapsulateBits(name, await importSeed(seed), ciphertext);
  return [{ name: 'WebCrypto', group: 'platform', handshake, restore }];
}

const kemSuite = (scheme: SeededKem, loadPeers: () => Promise<ShortLivedKem[]>): Suite => ({
  name: `${scheme.name}, keys used once`,
  targets: { [HANDSHAKE]: TWICE, [DECAPSULATE]: TWICE },
  async contenders() {
    const sample = samples(() => makeKemSample(scheme));
    const ours: ShortLivedKem = {
      name: 'pq-simd',
      group: 'ours',
      handshake(ciphertext) {
        const { publicKey, privateKey } = scheme.generateKeyPair();
        return [publicKey.toBytes(), privateKey.decapsulate(ciphertext)];
      },
      restore: (ciphertext, seed) =>
        scheme.keyPairFromSeed(seed).privateKey.decapsulate(ciphertext),
    };
    return [ours, ...(await loadPeers())].map(({ name, group, handshake, restore }): Contender => ({
      name,
      group,
      operations: {
        [HANDSHAKE]: (index) => handshake(sample(index).ciphertext),
        ...(restore && {
          [DECAPSULATE]: (index) => restore(sample(index).ciphertext, sample(index).seed as Bytes),
        }),
      },
    }));
  },
});

const signatureSuite: Suite = {
  name: `${mlDsa65.name}, keys used once`,
  targets: { [SIGN]: TWICE },
  async contenders() {
    const sample = samples(() => makeSample(mlDsa65));
    const signer = (
      name: string,
      group: Contender['group'],
      sign: (given: ReturnType<typeof sample>) => unknown,
    ): Contender => ({
      name,
      group,
      operations: { [SIGN]: (index) => sign(sample(index)) },
    });
    const web = await webCryptoSignature(mlDsa65.name);
    return [
      signer('pq-simd', 'ours', ({ seed, message }) =>
        mlDsa65.keyPairFromSeed(seed).privateKey.sign(message),
      ),
      signer('noble', 'npm', ({ seed, message }) =>
        ml_dsa65.sign(message, ml_dsa65.keygen(seed).secretKey),
      ),
      ...(web ? [signer(web.name, web.group, (given) => web.sign(given, given.message))] : []),
    ];
  },
};

export default [
  kemSuite(mlKem768, async () => {
    const liboqs = await createMLKEM768();
    const handshake = (ciphertext: Bytes): unknown =>
      liboqs.decapsulate(ciphertext, liboqs.generateKeyPair().secretKey);
    return [
      { name: 'liboqs-js', group: 'npm', handshake },
      nobleKem(ml_kem768),
      ...(await webCryptoKem(mlKem768.name)),
    ];
  }),
  kemSuite(xWing, async () => {
    await sodium.ready;
    const libsodium: ShortLivedKem = {
      name: 'libsodium',
      group: 'npm',
      handshake: (ciphertext) =>
        sodium.crypto_kem_xwing_dec(ciphertext, sodium.crypto_kem_xwing_keypair().privateKey),
      restore: (ciphertext, seed) => sodium.crypto_kem_xwing_dec(ciphertext, seed),
    };
    return [libsodium, nobleKem(ml_kem768_x25519), ...(await webCryptoKem('MLKEM768-X25519'))];
  }),
  signatureSuite,
];
