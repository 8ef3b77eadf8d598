import { consume, consumeAsync } from '../bytes.js';
import { pqSimdError } from '../errors.js';
import type { Bytes } from '../inputs.js';
import type { Key } from '../keys/types.js';
import { openDer, partsOfDer, type Der } from './der-read.js';
import { unwrap } from './input.js';
import { readJwk } from './jwk.js';
import { anyLayout } from './layouts.js';
import { OIDS } from './oids.js';
import { keyFromParts, typeOf, type KeyParts, type Scheme } from './parts.js';
import { decrypt, wrongPassphrase } from './passphrase.js';

/** The key that a caller will take. */
export interface Wanted {
  /** One scheme, or all that have key files. */
  readonly schemes: readonly Scheme[];
  readonly type: Key['type'] | undefined;
}

function makeKey({ schemes, type }: Wanted, parts: KeyParts): Key {
  const scheme = schemes.find(({ name }) => name === parts.algorithm);
  if (scheme && (type ?? typeOf(parts)) === typeOf(parts))
    return keyFromParts(scheme, parts, anyLayout);
  const wanted = `${type ?? typeOf(parts)} ${String((scheme ?? schemes[0])?.name)}`;
  const message = `Expected a ${wanted} key, but got a ${typeOf(parts)} ${parts.algorithm} key.`;
  throw pqSimdError('UNEXPECTED_KEY', message);
}

function keyOfJwk(jwk: object, wanted: Wanted): Key {
  const parts = readJwk(jwk, [...OIDS.keys()]);
  const secret = parts.seed ?? parts.expanded;
  return secret ? consume(secret, () => makeKey(wanted, parts)) : makeKey(wanted, parts);
}

export function readKey(input: unknown, wanted: Wanted): Key {
  const found = unwrap(input, wanted.type);
  if (!found.der) return keyOfJwk(found.jwk, wanted);
  return consume(found.der, (der) => makeKey(wanted, partsOfDer(openDer(der, found.structure))));
}

function openDecrypted(pkcs8: Bytes): Der {
  try {
    return openDer(pkcs8, 'PKCS #8');
  } catch {
    throw wrongPassphrase();
  }
}

/** Also reads a key that is not encrypted. */
export async function readEncryptedKey(
  input: unknown,
  passphrase: Bytes,
  wanted: Wanted,
): Promise<Key> {
  const found = unwrap(input, wanted.type);
  if (!found.der) return keyOfJwk(found.jwk, wanted);
  return await consumeAsync(found.der, async (bytes) => {
    const der = openDer(bytes, found.structure);
    if (der.structure !== 'encrypted PKCS #8') return makeKey(wanted, partsOfDer(der));
    return consume(await decrypt(der.fields, passphrase), (pkcs8) =>
      makeKey(wanted, partsOfDer(openDecrypted(pkcs8))),
    );
  });
}
