// What a key file holds, apart from its syntax, and the checks that make a key of it.
import { areEqual, consume } from '../bytes.js';
import { isPqSimdError, pqSimdError, type PqSimdError } from '../errors.js';
import type { Bytes } from '../inputs.js';
import type { KemPublicKey, SeededKem, SeededKemPrivateKey } from '../kem/types.js';
import type { Key, PrivateKey, WithSeed } from '../keys/types.js';
import { mlDsa44, mlDsa65, mlDsa87 } from '../ml-dsa.js';
import { mlKem1024, mlKem512, mlKem768 } from '../ml-kem.js';
import type {
  SignaturePrivateKey,
  SignaturePublicKey,
  SignatureScheme,
} from '../signature/types.js';

export type Scheme = SeededKem | SignatureScheme;

export const SCHEMES: readonly Scheme[] = [
  mlKem512,
  mlKem768,
  mlKem1024,
  mlDsa44,
  mlDsa65,
  mlDsa87,
];

/** A private key has `seed`, `expanded` or both, and perhaps `publicKey` too. */
export interface KeyParts {
  readonly algorithm: string;
  readonly publicKey?: Uint8Array | undefined;
  readonly seed?: Uint8Array | undefined;
  readonly expanded?: Uint8Array | undefined;
}

export const typeOf = (parts: KeyParts): Key['type'] =>
  (parts.seed ?? parts.expanded) ? 'private' : 'public';

export const malformed = (problem: string, options?: ErrorOptions): PqSimdError =>
  pqSimdError('MALFORMED_KEY', `The key cannot be read: ${problem}.`, options);

export const unsupported = (what: string): PqSimdError =>
  pqSimdError('UNSUPPORTED_KEY', `The key must be for ML-KEM, ML-DSA or X-Wing, but ${what}.`);

/** FIPS 203 checks no link between the secret vector and the public key, but an exchange does. */
function passesPairwiseCheck(key: SeededKemPrivateKey): boolean {
  const { ciphertext, sharedSecret } = key.publicKey.encapsulate();
  return consume(sharedSecret, (sent) =>
    consume(key.decapsulate(ciphertext), (received) => areEqual(sent, received)),
  );
}

function refuse(key: PrivateKey, fault: string): never {
  key.destroy();
  throw pqSimdError('INVALID_KEY', `The ${key.algorithm} private key is not valid: ${fault}.`);
}

export function checkPublicPart<Private extends PrivateKey & { publicKey: Key }>(
  key: Private,
  publicKey: Uint8Array | undefined,
): Private {
  if (!publicKey || areEqual(key.publicKey.toBytes(), publicKey)) return key;
  refuse(key, 'the public key that comes with it is not its own');
}

export function keyFromParts(
  scheme: Scheme,
  { publicKey, seed, expanded }: KeyParts,
): KemPublicKey | SeededKemPrivateKey | SignaturePublicKey | SignaturePrivateKey {
  if (seed) {
    const key = scheme.keyPairFromSeed(seed).privateKey;
    if (expanded && !consume(key.toBytes(), (derived) => areEqual(derived, expanded))) {
      refuse(key, 'its seed and its expanded key disagree');
    }
    return checkPublicPart(key, publicKey);
  }
  if (expanded) {
    const key = scheme.importPrivateKey(expanded);
    if ('decapsulate' in key && !passesPairwiseCheck(key)) {
      refuse(key, 'it cannot decapsulate what its own public key encapsulates');
    }
    return checkPublicPart(key, publicKey);
  }
  return scheme.importPublicKey(publicKey as Uint8Array);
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
