import type { KEM, MLKEM } from 'pq-simd/noble';
import type { KemPeer } from './peer.js';

type Calls = 'keygen' | 'encapsulate' | 'decapsulate';

/** For noble, and for our layer in its shape. Only its ML-KEM can hold a key. */
export const nobleKem = (kem: Pick<KEM, Calls> & Partial<Pick<MLKEM, 'prepare'>>): KemPeer => ({
  name: 'noble',
  group: 'npm',
  generate: () => kem.keygen(),
  encapsulate: ({ publicKey }) => kem.encapsulate(publicKey),
  decapsulate: ({ ciphertext, privateKey }) => kem.decapsulate(ciphertext, privateKey),
  ...(kem.prepare && {
    hold({ publicKey, privateKey, ciphertext }) {
      const prepared = (kem as MLKEM).prepare(publicKey);
      return {
        encapsulate: () => prepared.encapsulate(),
        decapsulate: () => prepared.decapsulate(ciphertext, privateKey),
      };
    },
  }),
});
