// The Modern Algorithms draft of WebCrypto, which TypeScript does not describe yet.

type Bytes = Uint8Array | undefined;

interface ModernSubtle extends Pick<SubtleCrypto, 'sign' | 'verify'> {
  generateKey(name: string, extractable: boolean, usages: string[]): Promise<CryptoKeyPair>;
  exportKey(format: 'raw-public', key: CryptoKey): Promise<ArrayBuffer>;
  importKey(
    format: 'raw-public' | 'raw-seed',
    key: Bytes,
    name: string,
    extractable: boolean,
    usages: string[],
  ): Promise<CryptoKey>;
  encapsulateBits(name: string, key: CryptoKey): Promise<unknown>;
  decapsulateBits(name: string, key: CryptoKey, ciphertext: Bytes): Promise<ArrayBuffer>;
}

interface WebAlgorithm {
  readonly subtle: ModernSubtle;
  readonly generate: () => Promise<ArrayBuffer>;
  readonly importPublicKey: (key: Bytes) => Promise<CryptoKey>;
  readonly importSeed: (seed: Bytes) => Promise<CryptoKey>;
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
    importSeed: (seed) => subtle.importKey('raw-seed', seed, name, false, [privateUsage]),
  };
}
