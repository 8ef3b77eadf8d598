// X25519 (RFC 7748), from WebCrypto. Every call there is asynchronous, and most run on another thread.
import { concat, consume } from '../bytes.js';
import { pqSimdError } from '../errors.js';
import type { Bytes } from '../inputs.js';
import { subtleCrypto } from '../subtle.js';

export const X25519_BYTES = 32;

const NAME = 'X25519';

// WebCrypto takes no raw private key. This is the PKCS #8 of RFC 8410, up to the key's bytes.
const PKCS8_HEADER = [0x30, 46, 2, 1, 0, 0x30, 5, 6, 3, 0x2b, 0x65, 0x6e, 4, 34, 4, 32];

// The u-coordinates of order 8 on the curve. Those of order 2 and 4, twist included, are 0 and ±1.
const ORDER_8 = [
  325606250916557431795983626356110631294008115727848805560023387167927233504n,
  39382357235489614581723060781553021112529911719440698176882885853963445705823n,
];

/**
 * Refuses a public point that would make the shared secret zero. Runtimes differ in when and how
 * they do that, so it is not left to them.
 */
export function checkOrder(name: string, point: Bytes): void {
  const p = 2n ** 255n - 19n;
  const view = new DataView(point.buffer, point.byteOffset);
  let bits = 0n;
  for (let at = X25519_BYTES - 8; at >= 0; at -= 8) {
    bits = (bits << 64n) | view.getBigUint64(at, true);
  }
  const u = BigInt.asUintN(255, bits) % p;
  if (u <= 1n || u === p - 1n || ORDER_8.includes(u)) {
    throw pqSimdError('LOW_ORDER_POINT', `${name} is not valid: its X25519 point has low order.`);
  }
}

function explainFailure(cause: unknown): never {
  if ((cause as Error).name !== 'NotSupportedError') throw cause;
  throw pqSimdError('NO_X25519', 'X-Wing needs X25519, which this WebCrypto lacks.', { cause });
}

export const importPoint = (point: Bytes): Promise<CryptoKey> =>
  subtleCrypto().importKey('raw', point, NAME, true, []).catch(explainFailure);

/** For ephemeral keys too: generateKey() is faster in Node 20, but far slower in Firefox. */
export const importScalar = (scalar: Bytes): Promise<CryptoKey> =>
  consume(concat(PKCS8_HEADER, scalar), (pkcs8) =>
    subtleCrypto().importKey('pkcs8', pkcs8, NAME, false, ['deriveBits']).catch(explainFailure),
  );

export async function multiply(scalar: CryptoKey, point: CryptoKey): Promise<Bytes> {
  const algorithm = { name: NAME, public: point };
  return new Uint8Array(await subtleCrypto().deriveBits(algorithm, scalar, 8 * X25519_BYTES));
}

let basePoint: CryptoKey | undefined;

/**
 * A scalar times this is its public key. A JWK export would give that sooner, but would also put the
 * scalar in a string, which cannot be wiped.
 */
export async function importBasePoint(): Promise<CryptoKey> {
  return (basePoint ??= await importPoint(new Uint8Array(X25519_BYTES).fill(9, 0, 1)));
}
