import type { Bytes, BytesLike } from '../inputs.js';
import type { KeyPair, PrivateKey, PublicKey, WithPublicKey, WithSeed } from '../keys/types.js';
import type { RandomOptions } from '../random.js';

/** In bytes. */
export interface KemSizes {
  readonly publicKey: number;
  readonly privateKey: number;
  readonly ciphertext: number;
  readonly sharedSecret: number;
}

export interface SeededKemSizes extends KemSizes {
  readonly seed: number;
}

export interface Encapsulation {
  /** Send this to the holder of the private key. */
  readonly ciphertext: Bytes;
  readonly sharedSecret: Bytes;
}

export interface KemPublicKey extends PublicKey {
  encapsulate(options?: RandomOptions): Encapsulation;
}

/** A private key that does not contain its public key. */
export interface BareKemPrivateKey extends PrivateKey {
  /** A wrong ciphertext of the right length gives an unrelated secret, not an error. */
  decapsulate(ciphertext: BytesLike): Bytes;
}

export interface KemPrivateKey extends BareKemPrivateKey, WithPublicKey<KemPublicKey> {}

export interface SeededKemPrivateKey extends KemPrivateKey, WithSeed {}

/** A key encapsulation mechanism. */
export interface Kem<Private extends BareKemPrivateKey = KemPrivateKey> {
  readonly name: string;
  readonly sizes: KemSizes;
  generateKeyPair(options?: RandomOptions): KeyPair<KemPublicKey, Private>;
  importPublicKey(bytes: BytesLike): KemPublicKey;
  importPrivateKey(bytes: BytesLike): Private;
}

export interface SeededKem extends Kem<SeededKemPrivateKey> {
  readonly sizes: SeededKemSizes;
  keyPairFromSeed(seed: BytesLike): KeyPair<KemPublicKey, SeededKemPrivateKey>;
}
