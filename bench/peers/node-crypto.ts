// The post-quantum part of node:crypto, which the types of Node 20 do not describe.

interface KeyObject {
  export(options: { format: 'raw-public' }): Uint8Array;
}

interface RawKey {
  key: Uint8Array | undefined;
  format: 'raw-public' | 'raw-seed' | 'raw-private';
  asymmetricKeyType: string;
}

interface PostQuantumCrypto {
  generateKeyPairSync(type: string): { publicKey: KeyObject; privateKey: KeyObject };
  createPublicKey(key: RawKey): KeyObject;
  createPrivateKey(key: RawKey): KeyObject;
  encapsulate(key: KeyObject): unknown;
  decapsulate(key: KeyObject, ciphertext: Uint8Array): unknown;
  sign(algorithm: null, message: Uint8Array, key: KeyObject): Uint8Array;
  verify(algorithm: null, message: Uint8Array, key: KeyObject, signature: Uint8Array): boolean;
}

interface NodeAlgorithm {
  readonly crypto: PostQuantumCrypto;
  readonly generate: () => Uint8Array;
  readonly importPublicKey: (key: Uint8Array) => KeyObject;
  readonly importPrivateKey: (key: Uint8Array) => KeyObject;
  readonly importSeed: (key: Uint8Array | undefined) => KeyObject;
}

/** `undefined` where this is not Node, or is too old a Node. */
export function nodeAlgorithm(name: string): NodeAlgorithm | undefined {
  if (!('process' in globalThis) || parseInt(process.versions.node) < 26) return undefined;
  const crypto = process.getBuiltinModule('node:crypto') as unknown as PostQuantumCrypto;
  const asymmetricKeyType = name.toLowerCase();
  return {
    crypto,
    generate: () =>
      crypto.generateKeyPairSync(asymmetricKeyType).publicKey.export({ format: 'raw-public' }),
    importPublicKey: (key) =>
      crypto.createPublicKey({ key, format: 'raw-public', asymmetricKeyType }),
    importPrivateKey: (key) =>
      crypto.createPrivateKey({ key, format: 'raw-private', asymmetricKeyType }),
    importSeed: (key) => crypto.createPrivateKey({ key, format: 'raw-seed', asymmetricKeyType }),
  };
}
