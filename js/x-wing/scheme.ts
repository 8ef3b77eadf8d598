import { concat } from '../bytes.js';
import { shake256 } from '../families/mlkem-hashes.js';
import { viewExactly, type Bytes } from '../inputs.js';
import { KeyMaterial } from '../keys/material.js';
import { Secret } from '../keys/secret.js';
import { mlKem768 } from '../ml-kem.js';
import { fillRandom, randomSourceIn } from '../random.js';
import { mlKemPart, NAME, pointPart, SIZES, XWingPrivateKey, XWingPublicKey } from './keys.js';
import type { XWing, XWingKeyPair } from './types.js';
import {
  checkOrder,
  importBasePoint,
  importPoint,
  importScalar,
  multiply,
  X25519_BYTES,
} from './x25519.js';

const copy = (what: string, input: unknown, length: number): Bytes =>
  new Uint8Array(viewExactly(`The ${NAME} ${what}`, input, length));

/** The private key takes the seed over. */
async function expand(seed: Bytes): Promise<XWingKeyPair> {
  let expanded, mlKem;
  try {
    expanded = shake256(mlKem768.sizes.seed + X25519_BYTES, seed);
    const [scalar, base] = await Promise.all([
      importScalar(expanded.subarray(-X25519_BYTES)),
      importBasePoint(),
    ]);
    const pending = multiply(scalar, base);
    mlKem = mlKem768.keyPairFromSeed(expanded.subarray(0, -X25519_BYTES)).privateKey;
    const point = await pending;
    const publicKey = new XWingPublicKey(concat(mlKem.publicKey.toBytes(), point), mlKem.publicKey);
    const secret = new Secret(NAME, SIZES.privateKey, new KeyMaterial(seed));
    const privateKey = new XWingPrivateKey(secret, { mlKem, scalar, point }, publicKey);
    return { publicKey, privateKey };
  } catch (error) {
    seed.fill(0);
    mlKem?.destroy();
    throw error;
  } finally {
    expanded?.fill(0);
  }
}

export const createXWing = (): XWing =>
  Object.freeze({
    name: NAME,
    sizes: Object.freeze(SIZES),

    async generateKeyPair(options) {
      const seed = new Uint8Array(SIZES.seed);
      fillRandom(seed, randomSourceIn(options));
      return await expand(seed);
    },

    async keyPairFromSeed(input) {
      return await expand(copy('seed', input, SIZES.seed));
    },

    async importPublicKey(input) {
      const bytes = copy('public key', input, SIZES.publicKey);
      const mlKem = mlKem768.importPublicKey(mlKemPart(bytes));
      const point = pointPart(bytes);
      checkOrder(`The ${NAME} public key`, point);
      return new XWingPublicKey(bytes, mlKem, await importPoint(point));
    },

    async importPrivateKey(input) {
      return (await expand(copy('private key', input, SIZES.privateKey))).privateKey;
    },
  } satisfies XWing);
