import sodium from 'libsodium-wrappers';
import { mlKem768, xWing } from 'pq-simd';
import { sealOperations, sealSuite, SHORT } from '../../harness/seal.js';
import { samples, type Suite } from '../../harness/suite.js';

const LONG = 16 << 20;

/** Not the same job: the sealed box is X25519 alone, and the long rows leave libsodium's KEM out. */
const besideLibsodium: Suite = {
  name: 'seal, X-Wing, beside libsodium',
  targets: {
    'seal 1 kB': { npm: 1 },
    'open 1 kB': {},
    'seal 16 MB': { npm: 1.5 },
    'open 16 MB': { npm: 1.5 },
  },
  async contenders() {
    await sodium.ready;
    const [short, long] = [new Uint8Array(SHORT), new Uint8Array(LONG).fill(1)];
    const pair = samples(() => sodium.crypto_box_keypair());
    const box = samples((index) => sodium.crypto_box_seal(short, pair(index).publicKey));
    const [key, nonce] = [new Uint8Array(32), new Uint8Array(12)];
    const encrypt = (): Uint8Array =>
      sodium.crypto_aead_chacha20poly1305_ietf_encrypt(long, null, null, nonce, key);
    const encrypted = encrypt();
    return [
      {
        name: 'pq-simd',
        group: 'ours',
        operations: {
          ...sealOperations(xWing, short, '1 kB'),
          ...sealOperations(xWing, long, '16 MB', 1),
        },
      },
      {
        name: 'libsodium',
        group: 'npm',
        operations: {
          'seal 1 kB': (index) => sodium.crypto_box_seal(short, pair(index).publicKey),
          'open 1 kB': (index) =>
            sodium.crypto_box_seal_open(box(index), pair(index).publicKey, pair(index).privateKey),
          'seal 16 MB': encrypt,
          'open 16 MB': () =>
            sodium.crypto_aead_chacha20poly1305_ietf_decrypt(null, encrypted, null, nonce, key),
        },
      },
    ];
  },
};

export default [
  sealSuite(xWing, 'KEM_MLKEM768_X25519'),
  sealSuite(mlKem768, 'KEM_ML_KEM_768'),
  besideLibsodium,
];
