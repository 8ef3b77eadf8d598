// JSON Web Keys of the type AKP, whose private key is a seed or, for SLH-DSA, the whole key.
import { consume } from '../bytes.js';
import { pqSimdError } from '../errors.js';
import { standardName } from '../hybrids/names.js';
import type { Bytes } from '../inputs.js';
import type { Key, WithPublicKey, WithSeed } from '../keys/types.js';
import { BASE64_URL, decodeBase64, decodePublic, encodeBase64 } from './base64.js';
import { malformed, unsupported } from './errors.js';
import { storesWholeKey } from './oids.js';
import type { KeyParts } from './parts.js';

export interface Jwk {
  kty: 'AKP';
  /** The scheme's name, such as `ML-DSA-65`. X-Wing is `MLKEM768-X25519` here. */
  alg: string;
  pub: string;
  /** Only a private key has it. */
  priv?: string;
}

// Far more than any key, so that a huge member is refused before it is decoded.
const MAX_MEMBER_LENGTH = 2 ** 20;

const quote = (value: string): string => JSON.stringify(value.slice(0, 40));

function decodeMember(name: string, value: unknown): Bytes {
  if (typeof value !== 'string') throw malformed(`its JWK has no string "${name}"`);
  if (value.length > MAX_MEMBER_LENGTH) {
    throw pqSimdError('INVALID_LENGTH', `The JWK's "${name}" must be at most 1 MB, but is longer.`);
  }
  const bytes = (name === 'pub' ? decodePublic : decodeBase64)(value, BASE64_URL);
  if (!bytes) throw malformed(`its JWK's "${name}" is not base64url`);
  return bytes;
}

/** `names` are the schemes that the caller can make keys of. The secret is the caller's to wipe. */
export function readJwk(jwk: object, names: readonly string[]): KeyParts {
  const { kty, alg, pub, priv, keys } = jwk as Record<string, unknown>;
  if (typeof kty !== 'string') {
    throw malformed(keys ? 'it is a JWK Set, so pass one of its "keys"' : 'its JWK has no "kty"');
  }
  if (kty !== 'AKP') throw unsupported(`its JWK has the type ${quote(kty)}`);
  if (typeof alg !== 'string') throw malformed('its JWK has no "alg"');
  const algorithm = names.find((name) => standardName(name) === alg);
  if (!algorithm) {
    const message = `A JWK must be for ${names.map(standardName).join(', ')}, but its "alg" is ${quote(alg)}.`;
    throw pqSimdError('UNSUPPORTED_KEY', message);
  }
  const publicKey = decodeMember('pub', pub);
  const secret = priv === undefined ? priv : decodeMember('priv', priv);
  return { algorithm, publicKey, [storesWholeKey(algorithm) ? 'expanded' : 'seed']: secret };
}

export function writeJwk(key: Key): Jwk {
  const encode = (bytes: Bytes): string => encodeBase64(bytes, BASE64_URL);
  if (key.type === 'public')
    return { kty: 'AKP', alg: standardName(key.algorithm), pub: encode(key.toBytes()) };
  const privateKey = key as Key & WithSeed & WithPublicKey<Key>;
  const secret = storesWholeKey(key.algorithm) ? key.toBytes() : privateKey.toSeed();
  return { ...writeJwk(privateKey.publicKey), priv: consume(secret, encode) };
}
