import type { DSA } from '@noble/post-quantum/ml-dsa.js';
import type { SignaturePeer } from '../signature.js';

export const nobleSignature = (scheme: DSA): SignaturePeer => ({
  name: 'noble',
  group: 'npm',
  generate: () => scheme.keygen(),
  sign: ({ privateKey }, message) => scheme.sign(message, privateKey),
  verify: ({ signature, message, publicKey }) => scheme.verify(signature, message, publicKey),
});
