import {
  PQS_INVALID_SIGNATURE,
  PQS_MESSAGE_FIELDS,
  PQS_OK,
  type PQS_SIGNATURE_FIELDS,
} from '../generated/interface.js';
import type { Bytes } from '../inputs.js';
import { generateIn } from '../keys/generate.js';
import { KeyMaterial, type KeyPairMaterial } from '../keys/material.js';
import { keepPublic } from '../keys/public-bytes.js';
import type { Secret } from '../keys/secret.js';
import { RandomBuffer, type RandomSource } from '../random.js';
import type { CFunction, Frame } from '../runtime/frame.js';
import type { Callable, ParameterSet } from '../runtime/module.js';
import { checkStatus, resultOrThrow } from '../runtime/status.js';
import type { Message } from './message.js';
import type { Hedging } from './options.js';

/** csrc/include/pq_simd/signature.h */
type SignatureFunction = `pqs_signature_${'generate' | 'check_private_key' | 'sign' | 'verify'}`;

/** `More` names the functions that a scheme has beyond those of all. */
export type SignatureSet<More extends string = never> = ParameterSet<
  SignatureFunction | More,
  typeof PQS_SIGNATURE_FIELDS
>;

function addMessage(frame: Frame, { bytes, context, form }: Message): number {
  const fields = {
    bytes: frame.add(bytes),
    length: bytes.length,
    context: frame.add(context),
    contextLength: context.length,
    form,
  };
  return frame.addRecord(PQS_MESSAGE_FIELDS.map((name) => fields[name]));
}

/** Calls the C functions of one signature scheme, with arguments that have been checked. */
export class SignatureEngine<More extends string = never> {
  readonly name: string;
  readonly module: Callable<SignatureFunction | More>;
  readonly set: SignatureSet<More>;
  readonly #keygenRandom: RandomBuffer;
  readonly #signRandom: RandomBuffer;
  /** Whether a key has signed since the last one was made. See `generateIn`. */
  #wasUsed = true;

  constructor(set: SignatureSet<More>) {
    this.name = set.name;
    this.module = set.module;
    this.set = set;
    this.#keygenRandom = new RandomBuffer(set.keygenRandomBytes);
    this.#signRandom = new RandomBuffer(set.signRandomBytes);
  }

  /** With `keepSeed`, the private key is followed by its seed. */
  generate(source: RandomSource | undefined, keepSeed = true): KeyPairMaterial {
    const keeps = this.#wasUsed;
    this.#wasUsed = false;
    return this.#keygenRandom.lend(source, (random) =>
      this.module.call((frame) => {
        const functions: typeof frame.functions & { pqs_mldsa_generate_cached?: CFunction } =
          frame.functions;
        const cached = keeps ? functions.pqs_mldsa_generate_cached : undefined;
        return generateIn(
          frame,
          this.set,
          random,
          keepSeed,
          functions.pqs_signature_generate,
          cached,
        ) as KeyPairMaterial;
      }),
    );
  }

  /** Takes the bytes over, and wipes them if it refuses them. The check's expanded key is kept. */
  importPrivateKey(name: string, bytes: Bytes): KeyPairMaterial {
    const { address, publicKeyBytes, privateCacheBytes } = this.set;
    const outcome = this.module.call((frame) => {
      const publicKey = frame.reserve(publicKeyBytes);
      const cache = frame.reserve(privateCacheBytes);
      const status = frame.functions.pqs_signature_check_private_key(
        address,
        publicKey,
        frame.add(bytes),
        cache,
        frame.workspace,
      );
      if (status !== PQS_OK) {
        bytes.fill(0);
        return status;
      }
      return {
        publicKey: new KeyMaterial(keepPublic(frame.view(publicKey, publicKeyBytes))),
        privateKey: new KeyMaterial(bytes, frame.view(cache, privateCacheBytes)),
      };
    });
    return resultOrThrow(name, outcome);
  }

  sign(secret: Secret, message: Message, { deterministic, source }: Hedging): Bytes {
    if (deterministic) return this.#signWith(secret.open(), message);
    // The caller's source could change the message.
    const kept = source ? { ...message, bytes: new Uint8Array(message.bytes) } : message;
    return this.#signRandom.lend(source, (random) => this.#signWith(secret.open(), kept, random));
  }

  #signWith(material: KeyMaterial, message: Message, randomBytes?: Uint8Array): Bytes {
    const { address, signatureBytes, minSignatureBytes, privateCacheBytes } = this.set;
    this.#wasUsed = true;
    const outcome = this.module.call((frame) => {
      const signature = frame.reserve(signatureBytes);
      const record = addMessage(frame, message);
      const random = randomBytes ? frame.add(randomBytes) : 0;
      const status = material.use(frame, privateCacheBytes, (key, cache) =>
        frame.functions.pqs_signature_sign(
          address,
          signature,
          record,
          key,
          cache,
          random,
          frame.workspace,
        ),
      );
      if (status !== PQS_OK) return status;
      const padded = frame.view(signature, signatureBytes);
      let length = signatureBytes;
      while (length > minSignatureBytes && padded[length - 1] === 0) length--;
      return frame.read(signature, length);
    }, message.bytes.length);
    return resultOrThrow('The message', outcome);
  }

  /** Takes a signature of any length. */
  verify(material: KeyMaterial, signatureBytes: Uint8Array, message: Message): boolean {
    const { address, signatureBytes: most, minSignatureBytes: least, publicCacheBytes } = this.set;
    const { length } = signatureBytes;
    // Where lengths vary, C takes a signature padded with zeros. That must not make a padded one valid.
    if (length < least || length > most || (length > least && signatureBytes[length - 1] === 0)) {
      return false;
    }
    const status = this.module.call((frame) => {
      const signature = frame.reserve(most);
      frame.write(signature, signatureBytes);
      const record = addMessage(frame, message);
      return material.use(frame, publicCacheBytes, (key, cache) =>
        frame.functions.pqs_signature_verify(
          address,
          signature,
          record,
          key,
          cache,
          frame.workspace,
        ),
      );
    }, message.bytes.length);
    if (status === PQS_INVALID_SIGNATURE) return false;
    checkStatus('The message', status);
    return true;
  }
}
