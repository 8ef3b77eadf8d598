import type { CFunction, Frame } from '../runtime/frame.js';
import { KeyMaterial, type KeyPairMaterial } from './material.js';
import { keepPublic } from './public-bytes.js';
import { PQS_RETRY } from '../generated/interface.js';

interface Sizes {
  readonly address: number;
  readonly publicKeyBytes: number;
  readonly privateKeyBytes: number;
  readonly privateCacheBytes: number;
}

/**
 * Calls a C function that makes a key pair. With `keepSeed`, the private key is followed by its seed.
 * Gives `undefined` if C wants other randomness.
 *
 * Making a key computes most of its expanded form. Keeping that speeds up the first use, but is a
 * waste for a key that is only stored. So an engine passes `cached`, a function that keeps it, only if
 * it has used a private key since it last made one.
 */
export function generateIn(
  frame: Frame,
  set: Sizes,
  random: Uint8Array,
  keepSeed: boolean,
  plain: CFunction,
  cached: CFunction | undefined,
): KeyPairMaterial | undefined {
  const { address, publicKeyBytes, privateKeyBytes, privateCacheBytes } = set;
  const publicKey = frame.reserve(publicKeyBytes);
  const privateKey = frame.reserve(privateKeyBytes + random.length);
  const seed = privateKey + privateKeyBytes;
  frame.write(seed, random);
  const cache = cached ? frame.reserve(privateCacheBytes) : 0;
  const status = cached
    ? cached(address, publicKey, privateKey, seed, cache, frame.workspace)
    : plain(address, publicKey, privateKey, seed, frame.workspace);
  if (status === PQS_RETRY) return undefined;
  return {
    publicKey: new KeyMaterial(keepPublic(frame.view(publicKey, publicKeyBytes))),
    privateKey: new KeyMaterial(
      frame.read(privateKey, privateKeyBytes + (keepSeed ? random.length : 0)),
      cached && frame.view(cache, privateCacheBytes),
    ),
  };
}
