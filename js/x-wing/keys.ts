// Each operation starts its X25519 half, and runs its ML-KEM half while that is under way.
import { concat, fromLatin1 } from '../bytes.js';
import { sha3_256 } from '../families/mlkem-hashes.js';
import { viewExactly, type Bytes } from '../inputs.js';
import type { Encapsulation, KemPrivateKey, KemPublicKey } from '../kem/types.js';
import { BasePrivateKey, BasePublicKey } from '../keys/base.js';
import type { Secret } from '../keys/secret.js';
import { fillRandom, randomSourceIn } from '../random.js';
import type * as api from './types.js';
import {
  checkOrder,
  importBasePoint,
  importPoint,
  importScalar,
  multiply,
  X25519_BYTES,
} from './x25519.js';

export const NAME = 'X-Wing';
export const SIZES = {
  publicKey: 1216,
  privateKey: 32,
  ciphertext: 1120,
  sharedSecret: 32,
  seed: 32,
};

const MESSAGE_BYTES = 32;
const LABEL = /* @__PURE__ */ fromLatin1('\\.//^\\');

// A public key and a ciphertext are each ML-KEM's, and then a point.
export const mlKemPart = (bytes: Bytes): Bytes => bytes.subarray(0, -X25519_BYTES);
export const pointPart = (bytes: Bytes): Bytes => bytes.slice(-X25519_BYTES);

function combine(mlKemSecret: Bytes, pointSecret: Bytes, ephemeral: Bytes, point: Bytes): Bytes {
  return sha3_256(mlKemSecret, pointSecret, ephemeral, point, LABEL);
}

function wipe(secrets: readonly Bytes[]): void {
  for (const secret of secrets) secret.fill(0);
}

export class XWingPublicKey extends BasePublicKey implements api.XWingPublicKey {
  readonly #mlKem: KemPublicKey;
  readonly #point: Bytes;
  #imported: CryptoKey | undefined;

  constructor(bytes: Bytes, mlKem: KemPublicKey, imported?: CryptoKey) {
    super(NAME, bytes);
    this.#mlKem = mlKem;
    this.#point = pointPart(bytes);
    this.#imported = imported;
  }

  async encapsulate(options?: unknown): Promise<Encapsulation> {
    const source = randomSourceIn(options);
    const random = new Uint8Array(MESSAGE_BYTES + X25519_BYTES);
    const secrets = [random];
    try {
      fillRandom(random, source);
      const [scalar, base, point] = await Promise.all([
        importScalar(random.subarray(MESSAGE_BYTES)),
        importBasePoint(),
        this.#imported ?? importPoint(this.#point),
      ]);
      this.#imported = point;
      const pending = Promise.all([multiply(scalar, base), multiply(scalar, point)]);
      const { ciphertext, sharedSecret } = this.#mlKem.encapsulate({
        random: () => random.subarray(0, MESSAGE_BYTES),
      });
      secrets.push(sharedSecret);
      const [ephemeral, pointSecret] = await pending;
      secrets.push(pointSecret);
      return {
        ciphertext: concat(ciphertext, ephemeral),
        sharedSecret: combine(sharedSecret, pointSecret, ephemeral, this.#point),
      };
    } finally {
      wipe(secrets);
    }
  }
}

export interface PrivateHalves {
  readonly mlKem: KemPrivateKey;
  readonly scalar: CryptoKey;
  readonly point: Bytes;
}

export class XWingPrivateKey extends BasePrivateKey implements api.XWingPrivateKey {
  readonly publicKey: XWingPublicKey;
  readonly #seed: Secret;
  #halves: PrivateHalves | undefined;

  constructor(seed: Secret, halves: PrivateHalves, publicKey: XWingPublicKey) {
    super(seed);
    this.publicKey = publicKey;
    this.#seed = seed;
    this.#halves = halves;
  }

  /** Call this after each `await`, when the key may have been destroyed. */
  #open(): PrivateHalves {
    this.#seed.open();
    return this.#halves as PrivateHalves;
  }

  async decapsulate(input: unknown): Promise<Bytes> {
    const name = `The ${NAME} ciphertext`;
    const ciphertext = new Uint8Array(viewExactly(name, input, SIZES.ciphertext));
    const ephemeral = pointPart(ciphertext);
    checkOrder(name, ephemeral);
    const imported = await importPoint(ephemeral);
    const { mlKem, scalar } = this.#open();
    const secrets: Bytes[] = [];
    try {
      const pending = multiply(scalar, imported);
      const mlKemSecret = mlKem.decapsulate(mlKemPart(ciphertext));
      secrets.push(mlKemSecret);
      const pointSecret = await pending;
      secrets.push(pointSecret);
      return combine(mlKemSecret, pointSecret, ephemeral, this.#open().point);
    } finally {
      wipe(secrets);
    }
  }

  toSeed(): Bytes {
    return this.toBytes();
  }

  override destroy(): void {
    super.destroy();
    this.#halves?.mlKem.destroy();
    // A CryptoKey cannot be wiped, only dropped.
    this.#halves = undefined;
  }
}
