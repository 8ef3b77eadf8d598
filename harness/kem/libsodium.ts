import sodium from 'libsodium-wrappers';
import type { KemPeer } from './peer.js';

export async function libsodiumXWing(): Promise<KemPeer> {
  await sodium.ready;
  return {
    name: 'libsodium',
    group: 'npm',
    generate: () => sodium.crypto_kem_xwing_keypair(),
    encapsulate: ({ publicKey }) => sodium.crypto_kem_xwing_enc(publicKey),
    decapsulate: ({ ciphertext, privateKey }) =>
      sodium.crypto_kem_xwing_dec(ciphertext, privateKey),
  };
}
