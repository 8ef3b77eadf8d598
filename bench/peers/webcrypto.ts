// A browser's own ML-KEM or ML-DSA.
import type { ModernSubtle } from './modern-subtle.js';

interface WebAlgorithm {
  readonly subtle: ModernSubtle;
  readonly generate: () => Promise<ArrayBuffer>;
  readonly importPublicKey: (key: Uint8Array) => Promise<CryptoKey>;
  readonly importSeed: (seed: Uint8Array | undefined) => Promise<CryptoKey>;
}

/** `undefined` unless this is a browser that has the algorithm. In Node, node:crypto is faster. */
export async function webAlgorithm(
  name: string,
  publicUsage: string,
  privateUsage: string,
): Promise<WebAlgorithm | undefined> {
  if (!('document' in globalThis)) return undefined;
  const subtle = crypto.subtle as unknown as ModernSubtle;
  async function generate(): Promise<ArrayBuffer> {
    const { publicKey } = await subtle.generateKey(name, false, [publicUsage, privateUsage]);
    return subtle.exportKey('raw-public', publicKey);
  }
  try {
    await generate();
  } catch (error) {
    // Firefox gives a SyntaxError for a usage that it does not know.
    if (['NotSupportedError', 'SyntaxError'].includes((error as Error).name)) return undefined;
    throw error;
  }
  return {
    subtle,
    generate,
    importPublicKey: (key) => subtle.importKey('raw-public', key, name, false, [publicUsage]),
    importSeed: (seed) =>
      subtle.importKey('raw-seed', seed as Uint8Array, name, false, [privateUsage]),
  };
}
