import type { Bytes } from '../inputs.js';

// A new ArrayBuffer costs as much as several Keccak permutations, and more in Chromium. A key that
// outlives its neighbours keeps at most this much alive.
const SLAB_BYTES = 8192;

let slab: ArrayBuffer | undefined;
let used = 0;

/**
 * Copies a public key into a buffer that other public keys share. Never give the copy to a caller,
 * who could reach the others through it, and never copy a secret here.
 */
export function keepPublic(bytes: Uint8Array): Bytes {
  if (!slab || used + bytes.length > SLAB_BYTES) {
    slab = new ArrayBuffer(SLAB_BYTES);
    used = 0;
  }
  const copy = new Uint8Array(slab, used, bytes.length);
  copy.set(bytes);
  used += bytes.length;
  return copy;
}
