// The steps that cross into the runtime's own WebCrypto.
import { consume, fromLatin1 } from '../bytes.js';
import { isClassicSecret } from './algorithms.js';
import { fault, nameOf, type Format } from './arguments.js';

// Only a key can be wrapped, and an HMAC key can hold any bytes.
const CARRIER = { name: 'HMAC', hash: 'SHA-256' };

const PRIVATE_MEMBERS = ['d', 'p', 'q', 'dp', 'dq', 'qi', 'oth', 'priv', 'key_ops'];

/** `isModern` says whether the runtime has the draft's `raw-secret` format. */
export function importSharedKey(
  subtle: SubtleCrypto,
  isModern: boolean,
  secret: ArrayBuffer,
  [algorithm, extractable, usages]: unknown[],
): Promise<CryptoKey> {
  return consume(new Uint8Array(secret), (bytes) => {
    // For any other algorithm, `raw` would take the secret for a public key.
    const format = isClassicSecret(algorithm) ? 'raw' : 'raw-secret';
    if (format === 'raw-secret' && !isModern) {
      throw fault('NotSupported', `A shared key cannot be for "${nameOf(algorithm)}".`);
    }
    const rest = [algorithm, extractable, usages] as [Algorithm, boolean, KeyUsage[]];
    return subtle.importKey(format as 'raw', bytes, ...rest);
  });
}

export async function wrapExport(
  subtle: SubtleCrypto,
  exported: ArrayBuffer | JsonWebKey,
  wrappingKey: CryptoKey,
  algorithm: Algorithm,
): Promise<ArrayBuffer> {
  let bytes;
  if ('byteLength' in exported) {
    bytes = new Uint8Array(exported);
  } else {
    const json = JSON.stringify(exported);
    // AES-KW takes whole blocks of 8 bytes.
    const block = nameOf(algorithm) === 'AES-KW' ? 8 : 1;
    bytes = fromLatin1(json.padEnd(block * Math.ceil(json.length / block)));
  }
  const carrier = consume(bytes, (raw) => subtle.importKey('raw', raw, CARRIER, true, ['sign']));
  return subtle.wrapKey('raw', await carrier, wrappingKey, algorithm);
}

/** Lends what was wrapped, as bytes or as a JWK, to `use`. */
export async function unwrapExport<Result>(
  subtle: SubtleCrypto,
  format: Format,
  wrapping: [wrapped: BufferSource, key: CryptoKey, algorithm: Algorithm],
  use: (data: unknown) => Result,
): Promise<Result> {
  const carrier = await subtle.unwrapKey('raw', ...wrapping, CARRIER, true, ['sign']);
  return consume(new Uint8Array(await subtle.exportKey('raw', carrier)), (bytes) => {
    if (format !== 'jwk') return use(bytes);
    let jwk: unknown;
    try {
      jwk = JSON.parse(new TextDecoder().decode(bytes));
    } catch {
      throw fault('Data', 'The wrapped key is not JSON.');
    }
    return use(jwk);
  });
}

/**
 * Libraries call getPublicKey() for any algorithm once they see it. Where we add it, it must
 * therefore do for other algorithms what they did before: go through an export.
 */
export async function publicKeyByExport(
  subtle: SubtleCrypto,
  key: CryptoKey,
  usages: KeyUsage[],
): Promise<CryptoKey> {
  if (key.type === 'public') throw fault('InvalidAccess', 'The key must be a private key.');
  if (key.type === 'secret' || !key.extractable) {
    throw fault(
      'NotSupported',
      `Here, only an extractable private ${key.algorithm.name} key gives its public key.`,
    );
  }
  const members = Object.entries(await subtle.exportKey('jwk', key));
  const jwk = Object.fromEntries(members.filter(([name]) => !PRIVATE_MEMBERS.includes(name)));
  return subtle.importKey('jwk', jwk, key.algorithm, true, usages);
}
