import { fromLatin1, toHex } from '../bytes.js';
import type { CFunction } from '../runtime/frame.js';
import { hash } from '../runtime/hash.js';
import type { Callable } from '../runtime/module.js';

const FINGERPRINT_BYTES = 16;

// Schemes derive secrets from hashes of a key's bytes, and none of those starts with this.
const LABEL = 'pq-simd key fingerprint\0';

/** Each family exports whichever hash its schemes need anyway. */
const eitherHash = (functions: Partial<Record<string, CFunction>>): CFunction =>
  (functions.pqs_hash_shake256 ??
    functions.pqs_hash_shake256_alone ??
    functions.pqs_hash_sha512) as CFunction;

/** A one-way name for a key's bytes, in hex. */
export function fingerprintOf(module: Callable<never>, bytes: Uint8Array): string {
  return toHex(hash(module, eitherHash, FINGERPRINT_BYTES, [fromLatin1(LABEL), bytes]));
}
