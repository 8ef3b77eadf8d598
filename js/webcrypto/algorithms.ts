import { SCHEMES, type Scheme } from '../formats/parts.js';
import type { Key } from '../keys/types.js';
import { nameOf } from './arguments.js';

/** The usages of each type of key, and the JWK `use` that covers them. */
interface Role extends Record<Key['type'], readonly string[]> {
  readonly use: string;
}

const KEM: Role = {
  public: ['encapsulateKey', 'encapsulateBits'],
  private: ['decapsulateKey', 'decapsulateBits'],
  use: 'enc',
};
const SIGNATURE: Role = { public: ['verify'], private: ['sign'], use: 'sig' };

export const roleOf = (name: string): Role => (name.startsWith('ML-KEM') ? KEM : SIGNATURE);

export function allUsagesOf(name: string): string[] {
  const role = roleOf(name);
  return [...role.public, ...role.private];
}

export function schemeOf(algorithm: unknown): Scheme | undefined {
  const name = nameOf(algorithm);
  return SCHEMES.find((scheme) => scheme.name === name);
}

/** The algorithms with secret keys that every WebCrypto has, and imports as `raw`. */
export const isClassicSecret = (algorithm: unknown): boolean =>
  /^(AES-(CBC|CTR|GCM|KW)|HKDF|HMAC|PBKDF2)$/.test(nameOf(algorithm));
