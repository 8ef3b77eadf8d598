import { pqSimdError } from './errors.js';

export function subtleCrypto(): SubtleCrypto {
  const subtle = (globalThis.crypto as Partial<Crypto> | undefined)?.subtle;
  if (subtle) return subtle;
  throw pqSimdError(
    'NO_WEBCRYPTO',
    'This needs WebCrypto, but there is no crypto.subtle here. A browser offers it only in a secure context: https, or localhost.',
  );
}
