import { allUsagesOf, isClassicSecret } from './algorithms.js';
import { nameOf } from './arguments.js';

export type Supports = (
  operation: string,
  algorithm: unknown,
  ...rest: unknown[]
) => boolean | undefined;

const KEY_OPERATIONS = ['generateKey', 'importKey', 'exportKey', 'getPublicKey'];

const SHARED_KEY_BITS = 256;

/**
 * SubtleCrypto.supports(). Without the runtime's own, nothing can be said of other algorithms, so
 * it returns `undefined` for them: `SubtleCrypto.supports?.(…) ?? guess` then works as before.
 */
export function createSupports(added: readonly string[], native: Supports | undefined): Supports {
  const isAdded = (algorithm: unknown): boolean => added.includes(nameOf(algorithm));

  function takesSharedKey(algorithm: unknown): boolean {
    if (!isClassicSecret(algorithm))
      return native?.('encapsulateKey', 'ML-KEM-768', algorithm) ?? false;
    if (nameOf(algorithm) !== 'HMAC') return true;
    const { hash, length = SHARED_KEY_BITS } = algorithm as Partial<HmacImportParams>;
    return hash !== undefined && length === SHARED_KEY_BITS;
  }

  return (operation, algorithm, ...rest) => {
    if (isAdded(algorithm)) {
      if (![...KEY_OPERATIONS, ...allUsagesOf(nameOf(algorithm))].includes(operation)) return false;
      return !operation.endsWith('capsulateKey') || takesSharedKey(rest[0]);
    }
    // Our keys can be wrapped whenever a plain secret key can.
    const wrapsOurs = /^(un)?wrapKey$/.test(operation) && isAdded(rest[0]);
    return native?.(operation, algorithm, ...(wrapsOurs ? ['AES-KW'] : rest));
  };
}
