import type { Bytes, BytesLike } from '../inputs.js';
import type { KeyPair, PrivateKey, PublicKey, WithPublicKey, WithSeed } from '../keys/types.js';
import type { RandomOptions } from '../random.js';

/** In bytes. */
export interface SignatureSizes {
  readonly publicKey: number;
  readonly privateKey: number;
  /** The most, if signatures vary in length. */
  readonly signature: number;
  readonly seed: number;
}

export interface ContextOptions {
  /** Up to 255 bytes that say what the signature is for. The verifier must give the same. ML-DSA and SLH-DSA only. */
  readonly context?: BytesLike | undefined;
}

export interface HedgingOptions extends RandomOptions {
  /** Draws no randomness, so the same message always gets the same signature. */
  readonly deterministic?: boolean | undefined;
}

export interface SignOptions extends ContextOptions, HedgingOptions {}

export interface AbortOptions {
  /** Aborting cancels the source, and rejects with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
}

/** The hashes of HashML-DSA and HashSLH-DSA. A SHAKE128 digest is 32 bytes, and a SHAKE256 digest 64. */
export type HashName =
  `SHA-${256 | 384 | 512 | '512/256'}` | `SHA3-${256 | 384 | 512}` | `SHAKE${128 | 256}`;

/** A message of any size: a `Blob` or `File`, a web or Node stream, or any chunks of bytes. */
export type MessageSource =
  BytesLike | Blob | ReadableStream<BytesLike> | AsyncIterable<BytesLike> | Iterable<BytesLike>;

/** Signs the chunks that it is given as one message. */
export interface Signer {
  update(chunk: BytesLike): this;
  /** Ends the signer. */
  sign(): Bytes;
}

/** Verifies the chunks that it is given as one message. */
export interface Verifier {
  update(chunk: BytesLike): this;
  /** Ends the verifier. */
  verify(signature: BytesLike): boolean;
}

/** Wrong signature bytes, of any length, give `false` and not an error. */
export interface PlainSignaturePublicKey extends PublicKey {
  verify(signature: BytesLike, message: BytesLike, options?: ContextOptions): boolean;
}

export interface PlainSignaturePrivateKey<Public = PlainSignaturePublicKey>
  extends PrivateKey, WithPublicKey<Public>, WithSeed {
  sign(message: BytesLike, options?: SignOptions): Bytes;
}

interface VerifiesStreams<Options> {
  verifyStream(
    signature: BytesLike,
    source: MessageSource,
    options?: Options & AbortOptions,
  ): Promise<boolean>;
}

interface SignsStreams<Options> {
  /** The same signature as `sign`, in fixed memory. */
  signStream(source: MessageSource, options?: Options & AbortOptions): Promise<Bytes>;
  createSigner(options?: Options): Signer;
}

interface VerifiesDigests {
  /** Verifies a signature from `signDigest`. */
  verifyDigest(
    signature: BytesLike,
    digest: BytesLike,
    hash: HashName,
    options?: ContextOptions,
  ): boolean;
}

interface SignsDigests {
  /**
   * HashML-DSA or HashSLH-DSA, which only `verifyDigest` accepts. The digest must have at least 32
   * bytes in security categories 1 and 2, 48 in category 3 and 64 in category 5. Dilithium signs no
   * digests.
   */
  signDigest(digest: BytesLike, hash: HashName, options?: SignOptions): Bytes;
}

export interface SignaturePublicKey
  extends PlainSignaturePublicKey, VerifiesStreams<ContextOptions>, VerifiesDigests {
  createVerifier(options?: ContextOptions): Verifier;
  /** The 64 bytes that stand for this key, the context and the message in `signMu` and `verifyMu`. */
  computeMu(message: BytesLike, options?: ContextOptions): Bytes;
  verifyMu(signature: BytesLike, mu: BytesLike): boolean;
}

export interface SignaturePrivateKey
  extends PlainSignaturePrivateKey<SignaturePublicKey>, SignsStreams<SignOptions>, SignsDigests {
  /** The same signature as `sign`, from the public key's `computeMu`. */
  signMu(mu: BytesLike, options?: HedgingOptions): Bytes;
}

export interface SignatureSchemeOf<Public, Private> {
  readonly name: string;
  readonly sizes: SignatureSizes;
  generateKeyPair(options?: RandomOptions): KeyPair<Public, Private>;
  keyPairFromSeed(seed: BytesLike): KeyPair<Public, Private>;
  importPublicKey(bytes: BytesLike): Public;
  /** Takes the expanded encoding, and checks that its parts belong together. */
  importPrivateKey(bytes: BytesLike): Private;
}

/** ML-DSA or Dilithium. */
export type SignatureScheme = SignatureSchemeOf<SignaturePublicKey, SignaturePrivateKey>;

export interface FalconPublicKey extends PublicKey, VerifiesStreams<unknown> {
  /** Wrong signature bytes, of any length, give `false` and not an error. */
  verify(signature: BytesLike, message: BytesLike): boolean;
}

export interface FalconPrivateKey
  extends PrivateKey, WithPublicKey<FalconPublicKey>, WithSeed, SignsStreams<RandomOptions> {
  sign(message: BytesLike, options?: RandomOptions): Bytes;
}

export type FalconScheme = SignatureSchemeOf<FalconPublicKey, FalconPrivateKey>;

export interface SlhDsaPublicKey
  extends PlainSignaturePublicKey, VerifiesStreams<ContextOptions>, VerifiesDigests {}

export interface SlhDsaPrivateKey extends PlainSignaturePrivateKey<SlhDsaPublicKey>, SignsDigests {}

export type SlhDsaScheme = SignatureSchemeOf<SlhDsaPublicKey, SlhDsaPrivateKey>;

/** What code can rely on that takes any of the signature schemes. */
export type AnySignatureScheme = SignatureSchemeOf<
  FalconPublicKey,
  Omit<FalconPrivateKey, keyof SignsStreams<unknown>>
>;
