// What noble's signature schemes have in common.
import { pqSimdError } from '../errors.js';
import { typeError, viewData, viewExactly, type Bytes } from '../inputs.js';
import type { PrivateKey, PublicKey, WithPublicKey } from '../keys/types.js';
import { readOptions, refuseOptions, type Options } from '../options.js';
import { SignatureEngine, type SignatureSet } from '../signature/engine.js';
import { hashOfOid } from '../signature/message.js';
import type * as api from '../signature/types.js';
import { sourceOf } from './random.js';
import type { CHash, CryptoKeys, Signer } from './types.js';

/** How one of noble's signers treats a message. It has one option besides `extraEntropy`. */
export interface Mode<Name extends string, Public, Private> {
  readonly type: string;
  readonly option: Name;
  sign(key: Private, msg: Uint8Array, option: unknown, hedging: api.HedgingOptions): Bytes;
  verify(key: Public, sig: Uint8Array, msg: Uint8Array, option: unknown): boolean;
}

/** noble also takes any other name, as long as its value is `undefined`. */
export function optionsIn<Name extends string>(
  opts: unknown,
  names: readonly Name[],
): Options<Name> {
  const isObject = typeof opts === 'object' && opts !== null;
  const unset = isObject ? Object.entries(opts).filter(([, value]) => value === undefined) : [];
  return readOptions(opts, [...names, ...unset.map(([name]) => name as Name)]);
}

type AnyPrivateKey = PrivateKey & WithPublicKey<PublicKey>;

export function withSecretKey<Private extends AnyPrivateKey, Result>(
  scheme: api.SignatureSchemeOf<unknown, Private>,
  secretKey: Uint8Array,
  use: (key: Private) => Result,
): Result {
  const key = scheme.importPrivateKey(secretKey);
  try {
    return use(key);
  } finally {
    key.destroy();
  }
}

/** The members that do not depend on how a message is signed. */
export function keyMembers(
  scheme: api.SignatureSchemeOf<unknown, AnyPrivateKey>,
  set: SignatureSet,
): CryptoKeys {
  const engine = new SignatureEngine(set);
  return {
    keygen(seed: unknown, extra?: unknown) {
      refuseOptions(extra);
      const pair = engine.generate(sourceOf('The seed', seed, scheme.sizes.seed), false);
      return { publicKey: pair.publicKey.bytes.slice(), secretKey: pair.privateKey.bytes };
    },

    getPublicKey(secretKey, extra?: unknown) {
      refuseOptions(extra);
      return withSecretKey(scheme, secretKey, ({ publicKey }) => publicKey.toBytes());
    },
  };
}

export function createSigner<Name extends string, Public, Private extends AnyPrivateKey>(
  scheme: api.SignatureSchemeOf<Public, Private>,
  set: SignatureSet,
  mode: Mode<Name, Public, Private>,
): Signer<object> {
  const { sizes } = scheme;
  return {
    info: Object.freeze({ type: mode.type }),
    lengths: Object.freeze({
      seed: sizes.seed,
      publicKey: sizes.publicKey,
      secretKey: sizes.privateKey,
      signature: sizes.signature,
      signRand: set.signRandomBytes,
    }),

    ...keyMembers(scheme, set),

    sign(msg, secretKey, opts) {
      const { [mode.option]: option, extraEntropy } = optionsIn(opts, [
        mode.option,
        'extraEntropy',
      ]);
      const hedging =
        extraEntropy === false
          ? { deterministic: true }
          : { random: sourceOf('opts.extraEntropy', extraEntropy, set.signRandomBytes) };
      const message = viewData('The message', msg);
      return withSecretKey(scheme, secretKey, (key) => mode.sign(key, message, option, hedging));
    },

    verify(sig, msg, publicKey, opts) {
      const option = optionsIn(opts, [mode.option])[mode.option];
      // noble throws for a wrong length, where our own `verify` gives false.
      const signature = viewExactly('The signature', sig, sizes.signature);
      return mode.verify(
        scheme.importPublicKey(publicKey),
        signature,
        viewData('The message', msg),
        option,
      );
    },
  };
}

const contextOf = (context: unknown): api.ContextOptions => ({
  context: context as Uint8Array | undefined,
});

type ContextMode = Mode<'context', api.SlhDsaPublicKey, api.SlhDsaPrivateKey>;

export const pure = (type: string): ContextMode => ({
  type,
  option: 'context',
  sign: (key, msg, context, hedging) => key.sign(msg, { ...contextOf(context), ...hedging }),
  verify: (key, sig, msg, context) => key.verify(sig, msg, contextOf(context)),
});

export function prehashed(type: string, set: SignatureSet, hash: CHash): ContextMode {
  if (typeof hash !== 'function') throw typeError('The hash', 'one of @noble/hashes', hash);
  const name = hashOfOid(set, hash.oid, hash.outputLen);
  if (!name) {
    const message = `The hash must be one of NIST's, at its full length and as strong as ${set.name}.`;
    throw pqSimdError('UNSUPPORTED_HASH', message);
  }
  return {
    type: `hash${type}`,
    option: 'context',
    sign: (key, msg, context, hedging) =>
      key.signDigest(hash(msg), name, { ...contextOf(context), ...hedging }),
    verify: (key, sig, msg, context) => key.verifyDigest(sig, hash(msg), name, contextOf(context)),
  };
}

/** The shortest digest that a set takes has twice as many bits as its security level. */
export const securityLevelOf = ({ minDigestBytes }: SignatureSet): number =>
  (8 * minDigestBytes) / 2;
