import type { KemPublicKey, SeededKemPrivateKey } from '../kem/types.js';
import type { XWingPrivateKey, XWingPublicKey } from '../x-wing/types.js';
import type { SignaturePrivateKey, SignaturePublicKey } from '../signature/types.js';

export type KeyFormat = 'pem' | 'der' | 'jwk';

export type KeyType = 'public' | 'private';

type KeysByAlgorithm = Record<
  `ML-KEM-${512 | 768 | 1024}`,
  { public: KemPublicKey; private: SeededKemPrivateKey }
> &
  Record<`ML-DSA-${44 | 65 | 87}`, { public: SignaturePublicKey; private: SignaturePrivateKey }> &
  Record<'X-Wing', { public: Promise<XWingPublicKey>; private: Promise<XWingPrivateKey> }>;

export type KeyAlgorithm = keyof KeysByAlgorithm;

/** What the input must hold. Say it whenever you know: anything else is then refused. */
export interface ImportOptions<
  Algorithm extends KeyAlgorithm = KeyAlgorithm,
  Type extends KeyType = KeyType,
> {
  readonly algorithm?: Algorithm | undefined;
  readonly type?: Type | undefined;
}

/** A key, or for X-Wing the promise of one. */
export type ImportedKey<
  Algorithm extends KeyAlgorithm = KeyAlgorithm,
  Type extends KeyType = KeyType,
> = KeysByAlgorithm[Algorithm][Type];
