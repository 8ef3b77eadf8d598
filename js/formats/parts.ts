// What a key file holds, apart from its syntax, and the checks that make a key of it.
import { areEqual, consume } from '../bytes.js';
import { isPqSimdError, pqSimdError } from '../errors.js';
import type { Bytes } from '../inputs.js';
import type { SeededKem } from '../kem/types.js';
import type { Key, PrivateKey, WithPublicKey, WithSeed } from '../keys/types.js';
import type { SignatureScheme, SlhDsaScheme } from '../signature/types.js';
import type { Layout } from './layouts.js';

export type Scheme = SeededKem | SignatureScheme | SlhDsaScheme;

/** A private key has one of the last three, and perhaps `publicKey` too. */
export interface KeyParts {
  readonly algorithm: string;
  readonly publicKey?: Uint8Array | undefined;
  readonly seed?: Uint8Array | undefined;
  readonly expanded?: Uint8Array | undefined;
  /** From PKCS #8. It takes the scheme's sizes to tell what it holds. */
  readonly privateField?: Uint8Array | undefined;
}

export const typeOf = (parts: KeyParts): Key['type'] =>
  (parts.seed ?? parts.expanded ?? parts.privateField) ? 'private' : 'public';

function refuse(key: PrivateKey, fault: string): never {
  key.destroy();
  throw pqSimdError('INVALID_KEY', `The ${key.algorithm} private key is not valid: ${fault}.`);
}

export function checkPublicPart<Private extends PrivateKey & WithPublicKey<Key>>(
  key: Private,
  publicKey: Uint8Array | undefined,
): Private {
  if (!publicKey || areEqual(key.publicKey.toBytes(), publicKey)) return key;
  refuse(key, 'the public key that comes with it is not its own');
}

export function keyFromParts(scheme: Scheme, parts: KeyParts, layout: Layout): Key {
  if (typeOf(parts) === 'public') return scheme.importPublicKey(parts.publicKey as Uint8Array);
  const { seed, expanded, appended } = parts.privateField
    ? layout(parts.privateField, scheme.sizes)
    : { seed: parts.seed, expanded: parts.expanded, appended: undefined };
  const key = seed
    ? scheme.keyPairFromSeed(seed).privateKey
    : scheme.importPrivateKey(expanded as Uint8Array);
  if (seed && expanded && !consume(key.toBytes(), (derived) => areEqual(derived, expanded))) {
    refuse(key, 'its seed and its expanded key disagree');
  }
  return checkPublicPart(checkPublicPart(key, appended), parts.publicKey);
}

/** `undefined` for a key that was imported without its seed. */
export function seedOf(key: WithSeed): Bytes | undefined {
  try {
    return key.toSeed();
  } catch (error) {
    if (isPqSimdError(error) && error.code === 'NO_SEED') return undefined;
    throw error;
  }
}
