import type { Bytes } from '../inputs.js';
import { KeyMaterial } from '../keys/material.js';
import { keepPublic } from '../keys/public-bytes.js';
import type { Secret } from '../keys/secret.js';
import { RandomBuffer, type RandomSource } from '../random.js';
import type { Frame } from '../runtime/frame.js';
import type { WasmModule } from '../runtime/module.js';
import { keyError, OK } from '../runtime/status.js';
import { MU_BYTES, type Message, type MessageLimits } from './message.js';
import type { Hedging } from './options.js';
import type { SignatureSizes } from './types.js';

/** csrc/include/pq_simd/signature.h */
export type SignatureFunctions = Record<
  | `pqs_signature_${'generate' | 'check_private_key' | 'sign' | 'verify'}`
  | `pqs_mu_${'begin' | 'update' | 'finish'}`,
  (...addresses: number[]) => number
>;

/** All that is particular to one signature scheme. */
export interface SignatureParameters {
  readonly name: string;
  readonly module: WasmModule<SignatureFunctions>;
  readonly sizes: SignatureSizes;
}

export interface KeyParts {
  readonly publicKey: Bytes;
  readonly privateKey: KeyMaterial;
}

/** The most of a message that is in the module's memory at once. */
export const CHUNK_BYTES = 16_384;

// sizeof(pqs_mu_stream)
const STREAM_BYTES = 808;

const RECORD_FIELDS = [
  'name',
  'publicKey',
  'privateKey',
  'signature',
  'keygenRandom',
  'signRandom',
  'maxContext',
  'minDigest',
  'publicCache',
  'privateCache',
] as const;

const addMessage = (frame: Frame<unknown>, { bytes, context, form }: Message): number =>
  frame.addRecord(frame.add(bytes), bytes.length, frame.add(context), context.length, form);

/** Calls the C functions of one signature scheme, with arguments that have been checked. */
export class SignatureEngine implements MessageLimits {
  readonly name: string;
  readonly sizes: SignatureSizes;
  readonly maxContext: number;
  readonly minDigest: number;
  readonly #module: WasmModule<SignatureFunctions>;
  readonly #scheme: number;
  readonly #record: Record<(typeof RECORD_FIELDS)[number], number>;
  readonly #keygenRandom: RandomBuffer;
  readonly #signRandom: RandomBuffer;

  /** Compiles the module. */
  constructor({ name, sizes, module }: SignatureParameters) {
    this.name = name;
    this.sizes = sizes;
    this.#module = module;
    const record = module.readRecord(name, RECORD_FIELDS);
    this.#scheme = record.address;
    this.#record = record;
    this.maxContext = this.#record.maxContext;
    this.minDigest = this.#record.minDigest;
    this.#keygenRandom = new RandomBuffer(this.#record.keygenRandom);
    this.#signRandom = new RandomBuffer(this.#record.signRandom);
  }

  /** The private key is followed by its seed. */
  generate(source: RandomSource | undefined): KeyParts {
    const { sizes } = this;
    return this.#keygenRandom.lend(source, (random) =>
      this.#module.call((frame) => {
        const publicKey = frame.reserve(sizes.publicKey);
        const privateKey = frame.reserve(sizes.privateKey + sizes.seed);
        const seed = privateKey + sizes.privateKey;
        frame.write(seed, random);
        frame.functions.pqs_signature_generate(
          this.#scheme,
          publicKey,
          privateKey,
          seed,
          frame.workspace,
        );
        return {
          publicKey: keepPublic(frame.view(publicKey, sizes.publicKey)),
          privateKey: new KeyMaterial(frame.read(privateKey, sizes.privateKey + sizes.seed)),
        };
      }),
    );
  }

  /** Wipes the bytes if it refuses them. The check expands the key, which is kept. */
  importPrivateKey(name: string, bytes: Bytes): KeyParts {
    const cacheLength = this.#record.privateCache;
    const result = this.#module.call((frame) => {
      const publicKey = frame.reserve(this.sizes.publicKey);
      const cache = frame.reserve(cacheLength);
      const status = frame.functions.pqs_signature_check_private_key(
        this.#scheme,
        publicKey,
        frame.add(bytes),
        cache,
        frame.workspace,
      );
      if (status !== OK) return status;
      return {
        publicKey: keepPublic(frame.view(publicKey, this.sizes.publicKey)),
        privateKey: new KeyMaterial(bytes, frame.read(cache, cacheLength)),
      };
    });
    if (typeof result !== 'number') return result;
    bytes.fill(0);
    throw keyError(name, result);
  }

  /** Takes at most CHUNK_BYTES of message. */
  sign(secret: Secret, message: Message, { deterministic, source }: Hedging): Bytes {
    if (deterministic) return this.#signWith(secret.open(), message);
    // The caller's source could change the message.
    const kept = source ? { ...message, bytes: new Uint8Array(message.bytes) } : message;
    return this.#signRandom.lend(source, (random) => this.#signWith(secret.open(), kept, random));
  }

  #signWith(material: KeyMaterial, message: Message, randomBytes?: Uint8Array): Bytes {
    return this.#module.call((frame) => {
      const signature = frame.reserve(this.sizes.signature);
      const record = addMessage(frame, message);
      const random = randomBytes ? frame.add(randomBytes) : 0;
      material.use(frame, this.#record.privateCache, (key, cache) =>
        frame.functions.pqs_signature_sign(
          this.#scheme,
          signature,
          record,
          key,
          cache,
          random,
          frame.workspace,
        ),
      );
      return frame.read(signature, this.sizes.signature);
    });
  }

  /** Takes at most CHUNK_BYTES of message, and a signature of any length. */
  verify(material: KeyMaterial, signatureBytes: Uint8Array, message: Message): boolean {
    if (signatureBytes.length !== this.sizes.signature) return false;
    const status = this.#module.call((frame) => {
      const signature = frame.add(signatureBytes);
      const record = addMessage(frame, message);
      return material.use(frame, this.#record.publicCache, (key, cache) =>
        frame.functions.pqs_signature_verify(
          this.#scheme,
          signature,
          record,
          key,
          cache,
          frame.workspace,
        ),
      );
    });
    return status === OK;
  }

  /** Returns a `pqs_mu_stream`. Each step of a stream replaces it. */
  beginMu(publicKey: Uint8Array, context: Uint8Array): Bytes {
    return this.#module.call((frame) => {
      const stream = frame.reserve(STREAM_BYTES);
      frame.functions.pqs_mu_begin(
        this.#scheme,
        stream,
        frame.add(publicKey),
        frame.add(context),
        context.length,
      );
      return frame.read(stream, STREAM_BYTES);
    });
  }

  updateMu(state: Bytes, bytes: Uint8Array): Bytes {
    return this.#module.call((frame) => {
      const { length } = bytes;
      const stream = frame.add(state);
      const buffer = frame.reserve(Math.min(length, CHUNK_BYTES));
      for (let start = 0; start < length; start += CHUNK_BYTES) {
        const chunk = bytes.subarray(start, Math.min(length, start + CHUNK_BYTES));
        frame.write(buffer, chunk);
        frame.functions.pqs_mu_update(stream, buffer, chunk.length);
      }
      return frame.read(stream, STREAM_BYTES);
    });
  }

  finishMu(state: Bytes): Bytes {
    return this.#module.call((frame) => {
      const mu = frame.reserve(MU_BYTES);
      frame.functions.pqs_mu_finish(frame.add(state), mu);
      return frame.read(mu, MU_BYTES);
    });
  }
}
