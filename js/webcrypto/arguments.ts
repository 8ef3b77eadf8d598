// Web IDL's conversions and WebCrypto's errors, as far as ML-KEM and ML-DSA need them.
import { isPqSimdError } from '../errors.js';
import { tagOf, viewBytes } from '../inputs.js';

export type Fault = 'Data' | 'InvalidAccess' | 'NotSupported' | 'Operation' | 'Syntax';

export const fault = (name: Fault, message: string): DOMException =>
  new DOMException(message, `${name}Error`);

/** Reports an error of this package as WebCrypto would. */
export function asFault<Result>(name: Fault, operation: () => Result): Result {
  try {
    return operation();
  } catch (cause) {
    if (!isPqSimdError(cause)) throw cause;
    // A missing engine feature is not the data's fault.
    const isOfInput = /KEY|LENGTH/.test(cause.code);
    throw Object.assign(fault(isOfInput ? name : 'Operation', cause.message), { cause });
  }
}

const FORMATS = [
  'raw',
  'raw-public',
  'raw-private',
  'raw-seed',
  'raw-secret',
  'spki',
  'pkcs8',
  'jwk',
] as const;

export type Format = (typeof FORMATS)[number];

const USAGES = [
  ...['encrypt', 'decrypt', 'sign', 'verify', 'deriveKey', 'deriveBits', 'wrapKey', 'unwrapKey'],
  ...['encapsulateKey', 'encapsulateBits', 'decapsulateKey', 'decapsulateBits'],
];

export function toFormat(value: unknown): Format {
  const format = FORMATS.find((known) => known === String(value));
  if (format) return format;
  throw new TypeError(`The format must be one of ${FORMATS.join(', ')}.`);
}

/** Each usage once, in the order of the standard. */
export function toUsages(value: unknown): string[] {
  if (typeof value !== 'object' || !value || !(Symbol.iterator in value)) {
    throw new TypeError('The key usages must be an array.');
  }
  const usages = Array.from(value as Iterable<unknown>, String);
  const unknown = usages.find((usage) => !USAGES.includes(usage));
  if (unknown !== undefined) throw new TypeError(`"${unknown}" is not a key usage.`);
  return USAGES.filter((usage) => usages.includes(usage));
}

export function toBytes(name: string, value: unknown): Uint8Array {
  let bytes;
  try {
    bytes = viewBytes(name, value);
  } catch (cause) {
    if (isPqSimdError(cause) && cause.code === 'DETACHED_BUFFER') return new Uint8Array();
    throw new TypeError((cause as Error).message, { cause });
  }
  if (tagOf(bytes.buffer) === 'ArrayBuffer') return bytes;
  throw new TypeError(`${name} must not be in a SharedArrayBuffer.`);
}

/** In upper case, because WebCrypto ignores case, and empty if there is none. */
export function nameOf(algorithm: unknown): string {
  const name = typeof algorithm === 'object' ? (algorithm as Algorithm | null)?.name : algorithm;
  return typeof name === 'string' ? name.toUpperCase() : '';
}

export const isCryptoKey = (value: unknown): value is CryptoKey => tagOf(value) === 'CryptoKey';
