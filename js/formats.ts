// Key files for ML-KEM, ML-DSA and X-Wing.
import { consume } from './bytes.js';
import { pqSimdError } from './errors.js';
import { writeDer } from './formats/der-write.js';
import { readKey } from './formats/input.js';
import { writeJwk, type Jwk } from './formats/jwk.js';
import { OIDS } from './formats/oids.js';
import {
  checkPublicPart,
  keyFromParts,
  SCHEMES,
  typeOf,
  unsupported,
  type KeyParts,
} from './formats/parts.js';
import { writePem } from './formats/pem.js';
import type * as api from './formats/types.js';
import { checkOptions, typeError, type Bytes, type BytesLike } from './inputs.js';
import type { Key } from './keys/types.js';
import { xWing } from './x-wing.js';

export * from './public.js';
export type { Jwk } from './formats/jwk.js';
export type * from './formats/types.js';

function oneOf<Choice>(name: string, value: unknown, choices: readonly Choice[]): Choice {
  if (choices.includes(value as Choice)) return value as Choice;
  const expected = `one of ${choices.join(', ')}`;
  if (typeof value !== 'string') throw typeError(name, expected, value);
  const actual = JSON.stringify(value.slice(0, 20));
  throw pqSimdError('INVALID_OPTION', `${name} must be ${expected}, but got ${actual}.`);
}

function importXWing({ seed, publicKey }: KeyParts): Promise<Key> {
  if (!seed) return xWing.importPublicKey(publicKey as Uint8Array);
  // The parts are wiped before the key is ready.
  const claimed = publicKey?.slice();
  return xWing.importPrivateKey(seed).then((key) => checkPublicPart(key, claimed));
}

/**
 * Reads a public key, the key of a certificate or a private key, from PEM, DER or a JWK. It does not
 * verify a certificate. An X-Wing key comes as a promise, so `await` the result if it may be one.
 */
export function importKey<
  Algorithm extends api.KeyAlgorithm = api.KeyAlgorithm,
  Type extends api.KeyType = api.KeyType,
>(
  input: string | BytesLike | object,
  options?: api.ImportOptions<Algorithm, Type>,
): api.ImportedKey<Algorithm, Type>;
export function importKey(input: unknown, options?: unknown): Key | Promise<Key> {
  const { algorithm, type } = checkOptions(options, ['algorithm', 'type']);
  const wantedName =
    algorithm === undefined ? algorithm : oneOf('options.algorithm', algorithm, [...OIDS.keys()]);
  const wantedType =
    type === undefined ? type : oneOf('options.type', type, ['public', 'private'] as const);

  return readKey(input, wantedType, (parts) => {
    const found = `${typeOf(parts)} ${parts.algorithm}`;
    const wanted = `${wantedType ?? typeOf(parts)} ${wantedName ?? parts.algorithm}`;
    if (found !== wanted) {
      throw pqSimdError('UNEXPECTED_KEY', `Expected a ${wanted} key, but got a ${found} key.`);
    }
    const scheme = SCHEMES.find(({ name }) => name === parts.algorithm);
    return scheme ? keyFromParts(scheme, parts) : importXWing(parts);
  });
}

/**
 * Writes a public key as SubjectPublicKeyInfo and a private key as PKCS #8, or either as a JWK.
 * A private key is written unencrypted, and as its seed if that is known.
 */
export function exportKey(key: Key, format: 'pem'): string;
export function exportKey(key: Key, format: 'der'): Bytes;
export function exportKey(key: Key, format: 'jwk'): Jwk;
export function exportKey(key: Key, format: api.KeyFormat): string | Bytes | Jwk;
export function exportKey(key: Key, format: unknown): string | Bytes | Jwk {
  if (typeof (key as Partial<Key> | undefined)?.toBytes !== 'function') {
    throw typeError('The key', 'a public or private key of pq-simd', key);
  }
  if (!OIDS.has(key.algorithm)) throw unsupported(`it is for ${key.algorithm}`);
  switch (oneOf('The format', format, ['pem', 'der', 'jwk'] as const)) {
    case 'pem':
      return consume(writeDer(key), (der) => writePem(der, key.type));
    case 'der':
      return writeDer(key);
    case 'jwk':
      if (key.algorithm !== xWing.name) return writeJwk(key);
      throw pqSimdError('UNSUPPORTED_KEY', 'An X-Wing key has no JWK form. Use PEM or DER.');
  }
}
