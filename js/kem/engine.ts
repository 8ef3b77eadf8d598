import { pqSimdError } from '../errors.js';
import { PQS_OK, type PQS_KEM_FIELDS } from '../generated/interface.js';
import type { Bytes } from '../inputs.js';
import { generateIn } from '../keys/generate.js';
import type { CFunction } from '../runtime/frame.js';
import { KeyMaterial, type KeyPairMaterial } from '../keys/material.js';
import { keepPublic } from '../keys/public-bytes.js';
import { fillRandom, RandomBuffer, type RandomSource } from '../random.js';
import type { Callable, ParameterSet } from '../runtime/module.js';
import { checkStatus, resultOrThrow } from '../runtime/status.js';
import type { Encapsulation } from './types.js';

/** csrc/include/pq_simd/kem.h */
export type KemFunction =
  `pqs_kem_${'generate' | 'check_public_key' | 'load_private_key' | 'encapsulate' | 'decapsulate'}`;

export type KemSet<More extends string = never> = ParameterSet<
  KemFunction | More,
  typeof PQS_KEM_FIELDS
>;

// An attempt with real randomness fails less than half of the time; with a constant, it may always.
const MAX_KEYGEN_ATTEMPTS = 128;

/** Calls the C functions of one KEM, with arguments that have been checked. */
export class KemEngine {
  readonly name: string;
  readonly module: Callable<KemFunction>;
  readonly set: KemSet;
  readonly publicKeyName: string;
  readonly privateKeyName: string;
  readonly ciphertextName: string;
  readonly keygenRandom: RandomBuffer;
  readonly #encapsulateRandom: RandomBuffer;
  /** Whether a key has decapsulated since the last was made. See `generateIn`. */
  #wasUsed = true;

  constructor(set: KemSet) {
    this.name = set.name;
    this.module = set.module;
    this.set = set;
    this.publicKeyName = `The ${set.name} public key`;
    this.privateKeyName = `The ${set.name} private key`;
    this.ciphertextName = `The ${set.name} ciphertext`;
    this.keygenRandom = new RandomBuffer(set.keygenRandomBytes);
    this.#encapsulateRandom = new RandomBuffer(set.encapsulateRandomBytes);
  }

  /** With `keepSeed`, the private key is followed by the randomness that made it. */
  generate(source: RandomSource | undefined, keepSeed: boolean): KeyPairMaterial {
    return this.keygenRandom.lend(source, (random) => {
      const spent = this.set.keygenRetryBytes;
      for (let attempt = 0; attempt < MAX_KEYGEN_ATTEMPTS; attempt++) {
        const pair = this.#tryToGenerate(random, keepSeed);
        if (pair) return pair;
        fillRandom(random.copyWithin(0, spent).subarray(-spent), source);
      }
      const message = `The random source must be unpredictable, but ${MAX_KEYGEN_ATTEMPTS} draws gave no ${this.name} key.`;
      throw pqSimdError('INVALID_RANDOM', message);
    });
  }

  #tryToGenerate(random: Uint8Array, keepSeed: boolean): KeyPairMaterial | undefined {
    const keeps = this.#wasUsed;
    this.#wasUsed = false;
    return this.module.call((frame) => {
      const functions: typeof frame.functions & { pqs_mlkem_generate_cached?: CFunction } =
        frame.functions;
      const cached = keeps ? functions.pqs_mlkem_generate_cached : undefined;
      return generateIn(frame, this.set, random, keepSeed, functions.pqs_kem_generate, cached);
    });
  }

  importPublicKey(input: Uint8Array): KeyMaterial {
    const bytes = keepPublic(input);
    const status = this.module.call((frame) =>
      frame.functions.pqs_kem_check_public_key(this.set.address, frame.add(bytes), frame.workspace),
    );
    checkStatus(this.publicKeyName, status);
    return new KeyMaterial(bytes);
  }

  /** Takes the bytes over, and wipes them if it refuses them. The check's expanded key is kept. */
  importPrivateKey(bytes: Bytes): KeyPairMaterial {
    const { address, publicKeyBytes, privateCacheBytes } = this.set;
    const outcome = this.module.call((frame) => {
      const publicKey = frame.reserve(publicKeyBytes);
      const key = frame.add(bytes);
      const cache = frame.reserve(privateCacheBytes);
      const { functions, workspace } = frame;
      const status = functions.pqs_kem_load_private_key(address, publicKey, key, cache, workspace);
      if (status !== PQS_OK) {
        bytes.fill(0);
        return status;
      }
      return {
        publicKey: new KeyMaterial(keepPublic(frame.view(publicKey, publicKeyBytes))),
        privateKey: new KeyMaterial(bytes, frame.view(cache, privateCacheBytes)),
      };
    });
    return resultOrThrow(this.privateKeyName, outcome);
  }

  encapsulate(material: KeyMaterial, source: RandomSource | undefined): Encapsulation {
    const { address, ciphertextBytes, sharedSecretBytes, publicCacheBytes } = this.set;
    return this.#encapsulateRandom.lend(source, (randomBytes) =>
      this.module.call((frame) => {
        const ciphertext = frame.reserve(ciphertextBytes);
        const secret = frame.reserve(sharedSecretBytes);
        const random = frame.add(randomBytes);
        material.use(frame, publicCacheBytes, (key, cache) =>
          frame.functions.pqs_kem_encapsulate(
            address,
            ciphertext,
            secret,
            key,
            cache,
            random,
            frame.workspace,
          ),
        );
        return {
          ciphertext: frame.read(ciphertext, ciphertextBytes),
          sharedSecret: frame.read(secret, sharedSecretBytes),
        };
      }),
    );
  }

  decapsulate(material: KeyMaterial, ciphertextBytes: Uint8Array): Bytes {
    const { address, sharedSecretBytes, privateCacheBytes } = this.set;
    this.#wasUsed = true;
    const outcome = this.module.call((frame) => {
      const secret = frame.reserve(sharedSecretBytes);
      const ciphertext = frame.add(ciphertextBytes);
      const status = material.use(frame, privateCacheBytes, (key, cache) =>
        frame.functions.pqs_kem_decapsulate(
          address,
          secret,
          ciphertext,
          key,
          cache,
          frame.workspace,
        ),
      );
      return status === PQS_OK ? frame.read(secret, sharedSecretBytes) : status;
    });
    return resultOrThrow(this.ciphertextName, outcome);
  }
}
