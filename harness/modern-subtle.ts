// The Modern Algorithms draft of WebCrypto, from the runtime and from our polyfill.
import { install } from 'pq-simd/webcrypto';
import type { ModernSubtle } from './webcrypto.js';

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
