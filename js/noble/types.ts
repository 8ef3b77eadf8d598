// noble's interfaces, under its names. Importing its types instead would make it a dependency.
import type { Bytes } from '../inputs.js';

export interface CryptoKeys {
  readonly keygen: (seed?: Uint8Array) => { secretKey: Bytes; publicKey: Bytes };
  readonly getPublicKey: (secretKey: Uint8Array) => Bytes;
}

type Lengths<Name extends string> = Readonly<
  Record<'seed' | 'publicKey' | 'secretKey' | Name, number>
>;

export interface Encapsulated {
  cipherText: Bytes;
  sharedSecret: Bytes;
}

export interface KEM extends CryptoKeys {
  readonly lengths: Lengths<'cipherText' | 'msg' | 'msgRand'>;
  /** `msg` replaces the randomness. */
  readonly encapsulate: (publicKey: Uint8Array, msg?: Uint8Array) => Encapsulated;
  readonly decapsulate: (cipherText: Uint8Array, secretKey: Uint8Array) => Bytes;
}

export interface KEMPrepared {
  readonly publicKey: Bytes;
  readonly encapsulate: (msg?: Uint8Array) => Encapsulated;
  readonly decapsulate: KEM['decapsulate'];
  readonly clean: () => void;
}

export interface MLKEM extends KEM {
  readonly info: { readonly type: string };
  readonly prepare: (publicKey: Uint8Array) => KEMPrepared;
}

export interface VerOpts {
  context?: Uint8Array | undefined;
}

export interface EntropyOpts {
  /** `lengths.signRand` bytes that replace the randomness, or `false` for a deterministic signature. */
  extraEntropy?: Uint8Array | false | undefined;
}

export interface SigOpts extends VerOpts, EntropyOpts {}

export interface DSAInternalOpts {
  externalMu?: boolean | undefined;
}

export interface Signer<Opts = VerOpts> extends CryptoKeys {
  readonly info: { readonly type: string };
  readonly lengths: Lengths<'signature' | 'signRand'>;
  readonly sign: (msg: Uint8Array, secretKey: Uint8Array, opts?: Opts & EntropyOpts) => Bytes;
  readonly verify: (
    sig: Uint8Array,
    msg: Uint8Array,
    publicKey: Uint8Array,
    opts?: Opts,
  ) => boolean;
}

/** A hash of @noble/hashes. */
export interface CHash {
  (msg: Uint8Array): Uint8Array;
  readonly outputLen: number;
  readonly oid?: Uint8Array | undefined;
}

export interface DSA extends Signer {
  readonly securityLevel: number;
  /** FIPS 204's Sign_internal and Verify_internal. */
  readonly internal: Signer<DSAInternalOpts>;
  /** HashML-DSA. */
  readonly prehash: (hash: CHash) => Signer & { readonly securityLevel: number };
}

export interface SphincsSigner extends Signer {
  readonly securityLevel: number;
  /** FIPS 205's slh_sign_internal and slh_verify_internal. */
  readonly internal: Signer<object>;
  /** HashSLH-DSA. */
  readonly prehash: (hash: CHash) => Signer;
}

export interface FalconSigOpts {
  /** Called for the 40 bytes of the nonce, and then for the 48 of the seed. */
  random?: ((length: number) => Uint8Array) | undefined;
}

interface FalconKeys extends CryptoKeys {
  readonly info: { readonly type: string };
  /** Only a padded set has one length of signature. */
  readonly lengths: Lengths<'signRand'> & { readonly signature?: number };
}

export interface Falcon extends FalconKeys {
  readonly sign: (msg: Uint8Array, secretKey: Uint8Array, opts?: FalconSigOpts) => Bytes;
  readonly verify: (
    sig: Uint8Array,
    msg: Uint8Array,
    publicKey: Uint8Array,
    opts?: object,
  ) => boolean;
  /** With the message inside the signature. */
  readonly attached: FalconKeys & {
    readonly seal: Falcon['sign'];
    readonly open: (sig: Uint8Array, publicKey: Uint8Array, opts?: object) => Bytes;
  };
}
