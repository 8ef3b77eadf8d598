// Making, importing and exporting keys, with the checks in the draft's order.
import { readDer } from '../formats/der-read.js';
import { writeDer } from '../formats/der-write.js';
import { withJwkParts, writeJwk } from '../formats/jwk.js';
import { keyFromParts, type KeyParts, type Scheme } from '../formats/parts.js';
import type { Key, WithPublicKey, WithSeed } from '../keys/types.js';
import { KeyWrapper, type KeyFacts } from '../keys/wrapper.js';
import { allUsagesOf, roleOf } from './algorithms.js';
import { asFault, fault, toBytes, type Format } from './arguments.js';

type AkpJwk = JsonWebKey & { priv?: unknown };

const TYPE_OF_FORMAT: Partial<Record<Format, Key['type']>> = {
  spki: 'public',
  'raw-public': 'public',
  pkcs8: 'private',
  'raw-seed': 'private',
};

function checkUsages(what: string, usages: string[], allowed: readonly string[]): void {
  const wrong = usages.find((usage) => !allowed.includes(usage));
  if (wrong) throw fault('Syntax', `${what} cannot have the usage ${wrong}.`);
}

/** Keeps the usages that suit this type of key. */
function wrap(key: Key, extractable: boolean, requested: string[]): KeyWrapper {
  const name = key.algorithm;
  const allowed = roleOf(name)[key.type];
  const usages = requested.filter((usage) => allowed.includes(usage));
  if (key.type === 'private' && usages.length === 0) {
    throw fault('Syntax', `A private ${name} key needs the usage ${allowed.join(' or ')}.`);
  }
  return new KeyWrapper({ key, name, extractable, usages });
}

export function generateKey(scheme: Scheme, extractable: boolean, usages: string[]): object {
  checkUsages(`An ${scheme.name} key`, usages, allUsagesOf(scheme.name));
  const { publicKey, privateKey } = asFault('Operation', () => scheme.generateKeyPair());
  return {
    publicKey: wrap(publicKey, true, usages),
    privateKey: wrap(privateKey, extractable, usages),
  };
}

export function getPublicKey({ key, name }: KeyFacts, usages: string[]): KeyWrapper {
  if (key.type !== 'private') throw fault('InvalidAccess', 'The key must be a private key.');
  checkUsages(`A public ${name} key`, usages, roleOf(name).public);
  return wrap((key as Key & WithPublicKey<Key>).publicKey, true, usages);
}

function checkJwkLimits(jwk: AkpJwk, name: string, extractable: boolean, usages: string[]): void {
  const { use, key_ops: operations, ext } = jwk;
  const expectedUse = roleOf(name).use;
  if (usages.length > 0 && use !== undefined && use !== expectedUse) {
    throw fault('Data', `The JWK's "use" must be "${expectedUse}".`);
  }
  if (operations !== undefined) {
    if (!Array.isArray(operations)) throw new TypeError('The JWK\'s "key_ops" must be an array.');
    const distinct = new Set(operations);
    if (distinct.size < operations.length || usages.some((usage) => !distinct.has(usage))) {
      throw fault('Data', 'The JWK\'s "key_ops" must list each requested usage, once.');
    }
  }
  if (extractable && ext !== undefined && !ext) {
    throw fault('Data', 'The JWK\'s "ext" forbids an extractable key.');
  }
}

function makeKey(scheme: Scheme, parts: KeyParts): Key {
  if (parts.algorithm !== scheme.name) {
    throw fault('Data', `The key must be for ${scheme.name}, but is for ${parts.algorithm}.`);
  }
  if (parts.expanded && !parts.seed) {
    throw fault('NotSupported', 'WebCrypto imports no private key without its seed.');
  }
  return keyFromParts(scheme, parts);
}

function keyFromBytes(scheme: Scheme, format: Format, bytes: Uint8Array): Key {
  if (format === 'raw-public') return scheme.importPublicKey(bytes);
  if (format === 'raw-seed') return scheme.keyPairFromSeed(bytes).privateKey;
  return makeKey(scheme, readDer(bytes, format === 'spki' ? 'SubjectPublicKeyInfo' : 'PKCS #8'));
}

export function importKey(
  scheme: Scheme,
  format: Format,
  data: unknown,
  extractable: boolean,
  usages: string[],
): KeyWrapper {
  const { name } = scheme;
  if (format === 'jwk') {
    if (typeof data !== 'object' && data !== undefined)
      throw new TypeError('A JWK must be an object.');
    const jwk: AkpJwk = data ?? {};
    const type = jwk.priv === undefined ? 'public' : 'private';
    checkUsages(`A ${type} ${name} key`, usages, roleOf(name)[type]);
    checkJwkLimits(jwk, name, extractable, usages);
    return wrap(
      asFault('Data', () => withJwkParts(jwk, (parts) => makeKey(scheme, parts))),
      extractable,
      usages,
    );
  }
  const bytes = toBytes('The key data', data);
  const type = TYPE_OF_FORMAT[format];
  if (!type) throw fault('NotSupported', `${name} keys cannot be imported as ${format}.`);
  checkUsages(`A ${type} ${name} key`, usages, roleOf(name)[type]);
  return wrap(
    asFault('Data', () => keyFromBytes(scheme, format, bytes)),
    extractable,
    usages,
  );
}

export function exportKey(format: Format, facts: KeyFacts): ArrayBuffer | JsonWebKey {
  const { key, name, extractable, usages } = facts;
  if (!extractable) throw fault('InvalidAccess', 'The key is not extractable.');
  if (format === 'jwk') return { key_ops: [...usages], ext: extractable, ...writeJwk(key) };
  const isDer = format === 'spki' || format === 'pkcs8';
  if (TYPE_OF_FORMAT[format] !== key.type) {
    const message = `A ${key.type} ${name} key cannot be exported as ${format}.`;
    throw fault(isDer ? 'InvalidAccess' : 'NotSupported', message);
  }
  if (isDer) return writeDer(key).buffer;
  return (key.type === 'public' ? key.toBytes() : (key as Key & WithSeed).toSeed()).buffer;
}
