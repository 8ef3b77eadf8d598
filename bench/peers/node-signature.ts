import type { SignaturePeer, SignatureSample } from '../../harness/signature/peer.js';
import { nodeAlgorithm } from './node-crypto.js';

export function nodeSignature(name: string): SignaturePeer | undefined {
  const algorithm = nodeAlgorithm(name);
  if (!algorithm) return undefined;
  const { crypto, generate, importPublicKey, importPrivateKey, importSeed } = algorithm;
  const privateKeyOf = ({ seed, privateKey }: SignatureSample): ReturnType<typeof importSeed> =>
    name.startsWith('SLH-DSA') ? importPrivateKey(privateKey) : importSeed(seed);
  return {
    name: 'node:crypto',
    group: 'platform',
    generate,
    sign: (sample, message) => crypto.sign(null, message, privateKeyOf(sample)),
    verify: ({ message, publicKey, signature }) =>
      crypto.verify(null, message, importPublicKey(publicKey), signature),
    hold(sample) {
      const publicKey = importPublicKey(sample.publicKey);
      const privateKey = privateKeyOf(sample);
      return {
        sign: (message) => crypto.sign(null, message, privateKey),
        verify: (signature, message) => crypto.verify(null, message, publicKey, signature),
      };
    },
  };
}
