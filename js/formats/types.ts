import type { BytesLike } from '../inputs.js';
import type { KemPublicKey, SeededKemPrivateKey } from '../kem/types.js';
import type {
  SignaturePrivateKey,
  SignaturePublicKey,
  SlhDsaPrivateKey,
  SlhDsaPublicKey,
} from '../signature/types.js';

/** PEM, base64 or JSON as text or bytes; DER; or a JWK. */
export type KeyInput = string | BytesLike | object;

export type KeyFormat = 'pem' | 'der' | 'jwk';

export type KeyType = 'public' | 'private';

type KeysByAlgorithm = Record<
  `ML-KEM-${512 | 768 | 1024}` | 'X-Wing',
  { public: KemPublicKey; private: SeededKemPrivateKey }
> &
  Record<`ML-DSA-${44 | 65 | 87}`, { public: SignaturePublicKey; private: SignaturePrivateKey }> &
  Record<
    `SLH-DSA-${'SHA2' | 'SHAKE'}-${128 | 192 | 256}${'s' | 'f'}`,
    { public: SlhDsaPublicKey; private: SlhDsaPrivateKey }
  >;

export type KeyAlgorithm = keyof KeysByAlgorithm;

/** What the input must hold. Say it whenever you know: anything else is then refused. */
export interface ImportOptions<
  Algorithm extends KeyAlgorithm = KeyAlgorithm,
  Type extends KeyType = KeyType,
> {
  readonly algorithm?: Algorithm | undefined;
  readonly type?: Type | undefined;
}

export type ImportedKey<
  Algorithm extends KeyAlgorithm = KeyAlgorithm,
  Type extends KeyType = KeyType,
> = KeysByAlgorithm[Algorithm][Type];

/** A key of this scheme. */
export type KeyOf<Scheme, Type extends KeyType = KeyType> = Scheme extends {
  generateKeyPair(): { publicKey: infer Public; privateKey: infer Private };
}
  ? { public: Public; private: Private }[Type]
  : never;
