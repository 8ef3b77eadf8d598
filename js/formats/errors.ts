import { pqSimdError, type PqSimdError } from '../errors.js';

export const malformed = (problem: string, options?: ErrorOptions): PqSimdError =>
  pqSimdError('MALFORMED_KEY', `The key cannot be read: ${problem}.`, options);

export const unsupported = (what: string): PqSimdError =>
  pqSimdError(
    'UNSUPPORTED_KEY',
    `The key must be for ML-KEM, ML-DSA, SLH-DSA or X-Wing, but ${what}.`,
  );

export const encrypted = (): PqSimdError =>
  pqSimdError(
    'ENCRYPTED_KEY',
    'The private key is encrypted. Decrypt it with importEncryptedKey, which takes its passphrase.',
  );
