import type { MLKEM } from '@noble/post-quantum/ml-kem.js';
import type { KemPeer } from '../kem.js';

export const nobleKem = (kem: MLKEM): KemPeer => ({
  name: 'noble',
  group: 'npm',
  generate: () => kem.keygen(),
  encapsulate: ({ publicKey }) => kem.encapsulate(publicKey),
  decapsulate: ({ ciphertext, privateKey }) => kem.decapsulate(ciphertext, privateKey),
  hold({ publicKey, privateKey, ciphertext }) {
    const prepared = kem.prepare(publicKey);
    return {
      encapsulate: () => prepared.encapsulate(),
      decapsulate: () => prepared.decapsulate(ciphertext, privateKey),
    };
  },
});
