/** Stable across versions. docs/api.md says what causes each. */
export type ErrorCode =
  | 'INVALID_TYPE'
  | 'INVALID_LENGTH'
  | 'DETACHED_BUFFER'
  | 'UNKNOWN_OPTION'
  | 'CONFLICTING_OPTIONS'
  | 'INVALID_OPTION'
  | 'UNSUPPORTED_HASH'
  | 'STREAM_FINISHED'
  | 'INVALID_KEY'
  | 'LOW_ORDER_POINT'
  | 'MALFORMED_KEY'
  | 'ENCRYPTED_KEY'
  | 'UNSUPPORTED_KEY'
  | 'UNEXPECTED_KEY'
  | 'KEY_DESTROYED'
  | 'NO_SEED'
  | 'INVALID_RANDOM'
  | 'NO_RANDOM_SOURCE'
  | 'NO_WEBCRYPTO'
  | 'NO_X25519'
  | 'NO_WEBASSEMBLY'
  | 'NO_SIMD'
  | 'WEBASSEMBLY_BLOCKED';

/** What this package throws. */
export interface PqSimdError extends Error {
  readonly name: 'PqSimdError';
  readonly code: ErrorCode;
}

export function pqSimdError(code: ErrorCode, message: string, options?: ErrorOptions): PqSimdError {
  return Object.assign(new Error(message, options), { name: 'PqSimdError' as const, code });
}

/** Works where `instanceof` would not: across realms, and across the ESM and CommonJS builds. */
export function isPqSimdError(value: unknown): value is PqSimdError {
  return (value as Partial<Error> | null | undefined)?.name === 'PqSimdError';
}
