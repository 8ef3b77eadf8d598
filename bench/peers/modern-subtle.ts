// The Modern Algorithms draft of WebCrypto, from the runtime and from our polyfill.
import { install } from 'pq-simd/webcrypto';

type Bytes = Uint8Array | ArrayBuffer;

export interface ModernSubtle {
  generateKey(name: string, extractable: boolean, usages: string[]): Promise<CryptoKeyPair>;
  exportKey(format: string, key: CryptoKey): Promise<ArrayBuffer>;
  importKey(
    format: string,
    key: Bytes | JsonWebKey,
    name: string,
    extractable: boolean,
    usages: string[],
  ): Promise<CryptoKey>;
  encapsulateBits(name: string, key: CryptoKey): Promise<unknown>;
  decapsulateBits(name: string, key: CryptoKey, ciphertext: Bytes): Promise<ArrayBuffer>;
  sign(name: string, key: CryptoKey, message: Bytes): Promise<ArrayBuffer>;
  verify(name: string, key: CryptoKey, signature: Bytes, message: Bytes): Promise<boolean>;
}

/** `undefined` if the runtime lacks the algorithm. */
export function nativeSubtle(name: string): ModernSubtle | undefined {
  const statics = SubtleCrypto as { supports?(operation: string, name: string): boolean };
  return statics.supports?.('importKey', name)
    ? (crypto.subtle as unknown as ModernSubtle)
    : undefined;
}

/** Installs the polyfill on a stand-in that has no algorithms, so the runtime's stays a peer. */
export function polyfilledSubtle(): ModernSubtle {
  const subtle = Object.create({}) as ModernSubtle;
  Object.assign(subtle, { constructor: {} });
  Object.defineProperty(crypto, 'subtle', { value: subtle, configurable: true });
  install();
  Reflect.deleteProperty(crypto, 'subtle');
  return subtle;
}
