import { pqSimdError } from '../errors.js';
import { viewBytes, type Bytes } from '../inputs.js';
import type { KeyMaterial } from '../keys/material.js';
import type { Secret } from '../keys/secret.js';
import { CHUNK_BYTES, type SignatureEngine } from './engine.js';
import { muMessage, WHOLE_MESSAGE, type Message } from './message.js';
import type { Hedging } from './options.js';
import type * as api from './types.js';

/** Computes mu from chunks. Its state is in JavaScript, so any number can be under way at once. */
export class MuStream {
  readonly #engine: SignatureEngine;
  #state: Bytes | undefined;

  constructor(engine: SignatureEngine, publicKey: KeyMaterial, context: Uint8Array) {
    this.#engine = engine;
    this.#state = engine.beginMu(publicKey.bytes, context);
  }

  update(chunk: unknown): this {
    const bytes = viewBytes('A chunk of the message', chunk);
    this.#state = this.#step((state) => this.#engine.updateMu(state, bytes));
    return this;
  }

  finish(): Bytes {
    return this.#step((state) => this.#engine.finishMu(state));
  }

  // The state holds the end of the message in the clear, so each is wiped once it is used.
  #step(use: (state: Bytes) => Bytes): Bytes {
    const state = this.#state;
    if (!state) {
      const message = 'This signer or verifier has finished. Create a new one for each message.';
      throw pqSimdError('STREAM_FINISHED', message);
    }
    this.#state = undefined;
    const result = use(state);
    state.fill(0);
    return result;
  }
}

/** A short message goes into the module as it is. A long one is hashed to mu a chunk at a time. */
export function wholeMessage(
  engine: SignatureEngine,
  publicKey: KeyMaterial,
  message: unknown,
  context: Uint8Array,
): Message {
  const bytes = viewBytes('The message', message);
  if (bytes.length <= CHUNK_BYTES) return { bytes, context, form: WHOLE_MESSAGE };
  return muMessage(new MuStream(engine, publicKey, context).update(bytes).finish());
}

export class Signer implements api.Signer {
  readonly #engine: SignatureEngine;
  readonly #secret: Secret;
  readonly #hedging: Hedging;
  readonly #stream: MuStream;

  constructor(engine: SignatureEngine, secret: Secret, hedging: Hedging, stream: MuStream) {
    secret.open();
    this.#engine = engine;
    this.#secret = secret;
    this.#hedging = hedging;
    this.#stream = stream;
  }

  update(chunk: unknown): this {
    this.#secret.open();
    this.#stream.update(chunk);
    return this;
  }

  sign(): Bytes {
    return this.#engine.sign(this.#secret, muMessage(this.#stream.finish()), this.#hedging);
  }
}

export class Verifier implements api.Verifier {
  readonly #engine: SignatureEngine;
  readonly #publicKey: KeyMaterial;
  readonly #stream: MuStream;

  constructor(engine: SignatureEngine, publicKey: KeyMaterial, context: Uint8Array) {
    this.#engine = engine;
    this.#publicKey = publicKey;
    this.#stream = new MuStream(engine, publicKey, context);
  }

  update(chunk: unknown): this {
    this.#stream.update(chunk);
    return this;
  }

  verify(signature: unknown): boolean {
    const bytes = viewBytes('The signature', signature);
    return this.#engine.verify(this.#publicKey, bytes, muMessage(this.#stream.finish()));
  }
}
