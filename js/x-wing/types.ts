import type { Bytes, BytesLike } from '../inputs.js';
import type { Encapsulation, SeededKemSizes } from '../kem/types.js';
import type { KeyPair, PrivateKey, PublicKey, WithPublicKey, WithSeed } from '../keys/types.js';
import type { RandomOptions } from '../random.js';

export interface XWingPublicKey extends PublicKey {
  encapsulate(options?: RandomOptions): Promise<Encapsulation>;
}

/** The seed is the key, so `toBytes()` and `toSeed()` give the same bytes. */
export interface XWingPrivateKey extends PrivateKey, WithPublicKey<XWingPublicKey>, WithSeed {
  /** A wrong ciphertext gives an unrelated secret, unless its X25519 point has low order. */
  decapsulate(ciphertext: BytesLike): Promise<Bytes>;
}

export type XWingKeyPair = KeyPair<XWingPublicKey, XWingPrivateKey>;

/** A KEM like the others, but asynchronous. It rejects where they throw. */
export interface XWing {
  readonly name: string;
  readonly sizes: SeededKemSizes;
  generateKeyPair(options?: RandomOptions): Promise<XWingKeyPair>;
  keyPairFromSeed(seed: BytesLike): Promise<XWingKeyPair>;
  importPublicKey(bytes: BytesLike): Promise<XWingPublicKey>;
  importPrivateKey(bytes: BytesLike): Promise<XWingPrivateKey>;
}
