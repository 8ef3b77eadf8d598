// Key files for ML-KEM, ML-DSA, SLH-DSA and X-Wing.
import { consume, consumeAsync } from './bytes.js';
import { pqSimdError } from './errors.js';
import { writeDer } from './formats/der-write.js';
import { unsupported } from './formats/errors.js';
import { readEncryptedKey, readKey, type Wanted } from './formats/import.js';
import { writeJwk, type Jwk } from './formats/jwk.js';
import { OIDS } from './formats/oids.js';
import type { Scheme } from './formats/parts.js';
import { encrypt } from './formats/passphrase.js';
import { writePem } from './formats/pem.js';
import type * as api from './formats/types.js';
import { isBytes, tagOf, typeError, viewData, type Bytes, type BytesLike } from './inputs.js';
import type { Key, PrivateKey } from './keys/types.js';
import { mlDsa44, mlDsa65, mlDsa87 } from './ml-dsa.js';
import { mlKem1024, mlKem512, mlKem768 } from './ml-kem.js';
import { readOptions, refuseOptions, type Options } from './options.js';
import * as slhDsa from './slh-dsa.js';
import { xWing } from './x-wing.js';

export * from './public.js';
export type { Jwk } from './formats/jwk.js';
export type * from './formats/types.js';

// A function, so that a bundle that imports only `importKeyFor` can leave these out.
const allSchemes = (): Scheme[] => [
  mlKem512,
  mlKem768,
  mlKem1024,
  mlDsa44,
  mlDsa65,
  mlDsa87,
  xWing,
  slhDsa.slhDsaSha2_128s,
  slhDsa.slhDsaSha2_128f,
  slhDsa.slhDsaSha2_192s,
  slhDsa.slhDsaSha2_192f,
  slhDsa.slhDsaSha2_256s,
  slhDsa.slhDsaSha2_256f,
  slhDsa.slhDsaShake_128s,
  slhDsa.slhDsaShake_128f,
  slhDsa.slhDsaShake_192s,
  slhDsa.slhDsaShake_192f,
  slhDsa.slhDsaShake_256s,
  slhDsa.slhDsaShake_256f,
];

function oneOf<Choice>(name: string, value: unknown, choices: readonly Choice[]): Choice {
  if (choices.includes(value as Choice)) return value as Choice;
  const expected = `one of ${choices.join(', ')}`;
  if (typeof value !== 'string') throw typeError(name, expected, value);
  const actual = JSON.stringify(value.slice(0, 20));
  throw pqSimdError('INVALID_OPTION', `${name} must be ${expected}, but got ${actual}.`);
}

const typeIn = ({ type }: Options<'type'>, types: readonly Key['type'][]): Wanted['type'] =>
  type === undefined ? type : oneOf('options.type', type, types);

function schemesIn({ algorithm }: Options<'algorithm'>): readonly Scheme[] {
  if (algorithm === undefined) return allSchemes();
  const wanted = oneOf('options.algorithm', algorithm, [...OIDS.keys()]);
  return allSchemes().filter(({ name }) => name === wanted);
}

/**
 * Reads a public key, the key of a certificate or a private key, from PEM, DER or a JWK. It does not
 * verify a certificate.
 */
export function importKey<
  Algorithm extends api.KeyAlgorithm = api.KeyAlgorithm,
  Type extends api.KeyType = api.KeyType,
>(
  input: api.KeyInput,
  options?: api.ImportOptions<Algorithm, Type>,
): api.ImportedKey<Algorithm, Type>;
export function importKey(input: unknown, options?: unknown): Key {
  const given = readOptions(options, ['algorithm', 'type']);
  return readKey(input, { schemes: schemesIn(given), type: typeIn(given, ['public', 'private']) });
}

/** The same for one scheme, so that a bundle holds only that scheme's family. */
export function importKeyFor<For extends Scheme, Type extends api.KeyType = api.KeyType>(
  scheme: For,
  input: api.KeyInput,
  options?: Pick<api.ImportOptions<never, Type>, 'type'>,
): api.KeyOf<For, Type>;
export function importKeyFor(
  scheme: Partial<Scheme> | undefined,
  input: unknown,
  options?: unknown,
): Key {
  if (typeof scheme?.importPublicKey !== 'function') {
    throw typeError('The scheme', 'one of pq-simd, such as mlDsa65', scheme);
  }
  if (!OIDS.has(String(scheme.name))) throw unsupported(`the scheme is ${String(scheme.name)}`);
  const type = typeIn(readOptions(options, ['type']), ['public', 'private']);
  return readKey(input, { schemes: [scheme as Scheme], type });
}

/** Text is taken as UTF-8, as OpenSSL takes it from a terminal. */
function copyPassphrase(passphrase: unknown): Bytes {
  if (typeof passphrase === 'string') return new TextEncoder().encode(passphrase);
  if (isBytes(passphrase)) return new Uint8Array(viewData('The passphrase', passphrase));
  throw typeError('The passphrase', 'a string or a Uint8Array', passphrase);
}

/** Reads a private key under a passphrase: PKCS #8 with PBKDF2 and AES-CBC, as PEM or DER. */
export function importEncryptedKey<Algorithm extends api.KeyAlgorithm = api.KeyAlgorithm>(
  input: api.KeyInput,
  passphrase: string | BytesLike,
  options?: api.ImportOptions<Algorithm, 'private'>,
): Promise<api.ImportedKey<Algorithm, 'private'>>;
export async function importEncryptedKey(
  input: unknown,
  passphrase: unknown,
  options?: unknown,
): Promise<Key> {
  const given = readOptions(options, ['algorithm', 'type']);
  const wanted = { schemes: schemesIn(given), type: typeIn(given, ['private']) ?? 'private' };
  return await consumeAsync(copyPassphrase(passphrase), (bytes) =>
    readEncryptedKey(input, bytes, wanted),
  );
}

function checkExportable(key: Key): void {
  if (typeof (key as Partial<Key> | undefined)?.toBytes !== 'function') {
    throw typeError('The key', 'a public or private key of pq-simd', key);
  }
  if (!OIDS.has(key.algorithm)) throw unsupported(`it is for ${key.algorithm}`);
}

/**
 * Writes a public key as SubjectPublicKeyInfo and a private key as PKCS #8, or either as a JWK.
 * A private key is written unencrypted, and as its seed if that is known.
 */
export function exportKey(key: Key, format: 'pem'): string;
export function exportKey(key: Key, format: 'der'): Bytes;
export function exportKey(key: Key, format: 'jwk'): Jwk;
export function exportKey(key: Key, format: api.KeyFormat): string | Bytes | Jwk;
export function exportKey(key: Key, format: unknown, extra?: unknown): string | Bytes | Jwk {
  if (tagOf(extra) === 'Object' && Object.hasOwn(extra as object, 'passphrase')) {
    const message = 'Unknown option "passphrase". To encrypt a key, use exportEncryptedKey.';
    throw pqSimdError('UNKNOWN_OPTION', message);
  }
  refuseOptions(extra);
  checkExportable(key);
  switch (oneOf('The format', format, ['pem', 'der', 'jwk'] as const)) {
    case 'pem':
      return consume(writeDer(key), (der) => writePem(der, key.type));
    case 'der':
      return writeDer(key);
    case 'jwk':
      return writeJwk(key);
  }
}

/** Writes a private key under a passphrase, with PBKDF2-HMAC-SHA256 and AES-256-CBC. */
export function exportEncryptedKey(
  key: PrivateKey,
  format: 'pem',
  passphrase: string | BytesLike,
): Promise<string>;
export function exportEncryptedKey(
  key: PrivateKey,
  format: 'der',
  passphrase: string | BytesLike,
): Promise<Bytes>;
export function exportEncryptedKey(
  key: PrivateKey,
  format: 'pem' | 'der',
  passphrase: string | BytesLike,
): Promise<string | Bytes>;
export async function exportEncryptedKey(
  key: Key,
  format: unknown,
  passphrase: unknown,
  extra?: unknown,
): Promise<string | Bytes> {
  refuseOptions(extra);
  checkExportable(key);
  if (key.type !== 'private') {
    throw pqSimdError(
      'UNEXPECTED_KEY',
      'Only a private key is encrypted. Use exportKey for a public one.',
    );
  }
  const isPem = oneOf('The format', format, ['pem', 'der']) === 'pem';
  const der = await consumeAsync(copyPassphrase(passphrase), (bytes) => {
    if (bytes.length === 0)
      throw pqSimdError('INVALID_LENGTH', 'The passphrase must not be empty.');
    return consumeAsync(writeDer(key), (pkcs8) => encrypt(pkcs8, bytes));
  });
  return isPem ? writePem(der, 'encrypted private') : der;
}
