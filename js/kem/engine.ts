import { pqSimdError } from '../errors.js';
import type { Bytes } from '../inputs.js';
import type { KeyMaterial } from '../keys/material.js';
import { keepPublic } from '../keys/public-bytes.js';
import { fillRandom, RandomBuffer, type RandomSource } from '../random.js';
import type { WasmModule } from '../runtime/module.js';
import { RETRY } from '../runtime/status.js';
import type { Encapsulation, KemSizes } from './types.js';

type CFunction = (...addresses: number[]) => number;

/** csrc/include/pq_simd/kem.h */
export type KemFunctions = Record<
  `pqs_kem_${'generate' | 'check_public_key' | 'check_private_key' | 'encapsulate' | 'decapsulate'}`,
  CFunction
>;

/** All that is particular to one KEM. */
export interface KemParameters<Sizes extends KemSizes = KemSizes> {
  readonly name: string;
  readonly module: WasmModule<KemFunctions>;
  readonly sizes: Sizes;
}

export interface EncodedKeyPair {
  readonly publicKey: Bytes;
  readonly privateKey: Bytes;
}

// An attempt with real randomness fails less than half of the time; with a constant, it may always.
const MAX_KEYGEN_ATTEMPTS = 128;

const RECORD_FIELDS = [
  'name',
  'publicKey',
  'privateKey',
  'ciphertext',
  'sharedSecret',
  'keygenRandom',
  'keygenRetry',
  'encapsulateRandom',
  'publicCache',
  'privateCache',
] as const;

/** Calls the C functions of one KEM, with arguments that have been checked. */
export class KemEngine {
  readonly name: string;
  readonly sizes: KemSizes;
  readonly #module: WasmModule<KemFunctions>;
  readonly #kem: number;
  readonly #record: Record<(typeof RECORD_FIELDS)[number], number>;
  readonly #keygenRandom: RandomBuffer;
  readonly #encapsulateRandom: RandomBuffer;

  /** Compiles the module. */
  constructor({ name, sizes, module }: KemParameters) {
    this.name = name;
    this.sizes = sizes;
    this.#module = module;
    const record = module.readRecord(name, RECORD_FIELDS);
    this.#kem = record.address;
    this.#record = record;
    this.#keygenRandom = new RandomBuffer(this.#record.keygenRandom);
    this.#encapsulateRandom = new RandomBuffer(this.#record.encapsulateRandom);
  }

  /** With `keepSeed`, the private key is followed by the randomness that made it. */
  generate(source: RandomSource | undefined, keepSeed: boolean): EncodedKeyPair {
    return this.#keygenRandom.lend(source, (random) => {
      const spent = this.#record.keygenRetry;
      for (let attempt = 0; attempt < MAX_KEYGEN_ATTEMPTS; attempt++) {
        const pair = this.#tryToGenerate(random, keepSeed);
        if (pair) return pair;
        fillRandom(random.copyWithin(0, spent).subarray(-spent), source);
      }
      const message = `The random source must be unpredictable, but ${MAX_KEYGEN_ATTEMPTS} draws gave no ${this.name} key.`;
      throw pqSimdError('INVALID_RANDOM', message);
    });
  }

  #tryToGenerate(random: Uint8Array, keepSeed: boolean): EncodedKeyPair | undefined {
    const { sizes } = this;
    return this.#module.call((frame) => {
      const publicKey = frame.reserve(sizes.publicKey);
      const privateKey = frame.reserve(sizes.privateKey + random.length);
      const seed = privateKey + sizes.privateKey;
      frame.write(seed, random);
      const status = frame.functions.pqs_kem_generate(
        this.#kem,
        publicKey,
        privateKey,
        seed,
        frame.workspace,
      );
      if (status === RETRY) return undefined;
      return {
        publicKey: keepPublic(frame.view(publicKey, sizes.publicKey)),
        privateKey: frame.read(privateKey, sizes.privateKey + (keepSeed ? random.length : 0)),
      };
    });
  }

  /** Returns a `pqs_status`. */
  checkPublicKey(bytes: Uint8Array): number {
    return this.#module.call((frame) =>
      frame.functions.pqs_kem_check_public_key(this.#kem, frame.add(bytes), frame.workspace),
    );
  }

  checkPrivateKey(bytes: Uint8Array): number {
    return this.#module.call((frame) =>
      frame.functions.pqs_kem_check_private_key(this.#kem, frame.add(bytes), frame.workspace),
    );
  }

  encapsulate(material: KeyMaterial, source: RandomSource | undefined): Encapsulation {
    const { sizes } = this;
    return this.#encapsulateRandom.lend(source, (randomBytes) =>
      this.#module.call((frame) => {
        const ciphertext = frame.reserve(sizes.ciphertext);
        const secret = frame.reserve(sizes.sharedSecret);
        const random = frame.add(randomBytes);
        material.use(frame, this.#record.publicCache, (key, cache) =>
          frame.functions.pqs_kem_encapsulate(
            this.#kem,
            ciphertext,
            secret,
            key,
            cache,
            random,
            frame.workspace,
          ),
        );
        return {
          ciphertext: frame.read(ciphertext, sizes.ciphertext),
          sharedSecret: frame.read(secret, sizes.sharedSecret),
        };
      }),
    );
  }

  decapsulate(material: KeyMaterial, ciphertextBytes: Uint8Array): Bytes {
    return this.#module.call((frame) => {
      const secret = frame.reserve(this.sizes.sharedSecret);
      const ciphertext = frame.add(ciphertextBytes);
      material.use(frame, this.#record.privateCache, (key, cache) =>
        frame.functions.pqs_kem_decapsulate(
          this.#kem,
          secret,
          ciphertext,
          key,
          cache,
          frame.workspace,
        ),
      );
      return frame.read(secret, this.sizes.sharedSecret);
    });
  }
}
