// Options are read before bytes are viewed, because a getter is the caller's code.
import { checkOptions, viewBytes, type Bytes } from '../inputs.js';
import { BasePrivateKey, BasePublicKey } from '../keys/base.js';
import type { KeyMaterial } from '../keys/material.js';
import type { Secret } from '../keys/secret.js';
import type { SignatureEngine } from './engine.js';
import { MuStream, Signer, Verifier, wholeMessage } from './incremental.js';
import { digestMessage, muMessage, type Message } from './message.js';
import {
  CONTEXT_OPTIONS,
  contextIn,
  HEDGING_OPTIONS,
  hedgingIn,
  SIGN_OPTIONS,
  signalIn,
} from './options.js';
import { drain } from './sources.js';
import type * as api from './types.js';

export class SignaturePublicKey extends BasePublicKey implements api.SignaturePublicKey {
  readonly #engine: SignatureEngine;
  readonly #material: KeyMaterial;

  constructor(engine: SignatureEngine, material: KeyMaterial) {
    super(engine.name, material.bytes);
    this.#engine = engine;
    this.#material = material;
  }

  verify(signature: unknown, message: unknown, options?: unknown): boolean {
    const context = this.#contextIn(options);
    return this.#verify(signature, wholeMessage(this.#engine, this.#material, message, context));
  }

  async verifyStream(signature: unknown, source: unknown, options?: unknown): Promise<boolean> {
    const given = checkOptions(options, [...CONTEXT_OPTIONS, 'signal']);
    const signal = signalIn(given);
    const verifier = new Verifier(this.#engine, this.#material, contextIn(given, this.#engine));
    const kept = new Uint8Array(viewBytes('The signature', signature));
    await drain(source, verifier, signal);
    return verifier.verify(kept);
  }

  createVerifier(options?: unknown): Verifier {
    return new Verifier(this.#engine, this.#material, this.#contextIn(options));
  }

  verifyDigest(signature: unknown, digest: unknown, hash: unknown, options?: unknown): boolean {
    const context = this.#contextIn(options);
    return this.#verify(signature, digestMessage(this.#engine, digest, hash, context));
  }

  computeMu(message: unknown, options?: unknown): Bytes {
    const stream = new MuStream(this.#engine, this.#material, this.#contextIn(options));
    return stream.update(viewBytes('The message', message)).finish();
  }

  verifyMu(signature: unknown, mu: unknown, options?: unknown): boolean {
    // A context here would otherwise seem to have been checked.
    checkOptions(options, []);
    return this.#verify(signature, muMessage(mu));
  }

  #contextIn(options: unknown): Uint8Array {
    return contextIn(checkOptions(options, CONTEXT_OPTIONS), this.#engine);
  }

  #verify(signature: unknown, message: Message): boolean {
    return this.#engine.verify(this.#material, viewBytes('The signature', signature), message);
  }
}

export class SignaturePrivateKey extends BasePrivateKey implements api.SignaturePrivateKey {
  readonly publicKey: SignaturePublicKey;
  readonly #engine: SignatureEngine;
  readonly #secret: Secret;
  readonly #publicMaterial: KeyMaterial;

  constructor(engine: SignatureEngine, secret: Secret, publicMaterial: KeyMaterial) {
    super(secret);
    this.publicKey = new SignaturePublicKey(engine, publicMaterial);
    this.#engine = engine;
    this.#secret = secret;
    this.#publicMaterial = publicMaterial;
  }

  toSeed(): Bytes {
    return this.#secret.readSeed();
  }

  sign(message: unknown, options?: unknown): Bytes {
    const engine = this.#engine;
    const given = checkOptions(options, SIGN_OPTIONS);
    const hedging = hedgingIn(given);
    const whole = wholeMessage(engine, this.#publicMaterial, message, contextIn(given, engine));
    return engine.sign(this.#secret, whole, hedging);
  }

  async signStream(source: unknown, options?: unknown): Promise<Bytes> {
    const given = checkOptions(options, [...SIGN_OPTIONS, 'signal']);
    const signal = signalIn(given);
    const signer = this.#signerFor(given);
    await drain(source, signer, signal);
    return signer.sign();
  }

  createSigner(options?: unknown): Signer {
    return this.#signerFor(checkOptions(options, SIGN_OPTIONS));
  }

  signDigest(digest: unknown, hash: unknown, options?: unknown): Bytes {
    const engine = this.#engine;
    const given = checkOptions(options, SIGN_OPTIONS);
    const hedging = hedgingIn(given);
    const message = digestMessage(engine, digest, hash, contextIn(given, engine));
    return engine.sign(this.#secret, message, hedging);
  }

  signMu(mu: unknown, options?: unknown): Bytes {
    const hedging = hedgingIn(checkOptions(options, HEDGING_OPTIONS));
    return this.#engine.sign(this.#secret, muMessage(mu), hedging);
  }

  #signerFor(given: Partial<Record<(typeof SIGN_OPTIONS)[number], unknown>>): Signer {
    const engine = this.#engine;
    const hedging = hedgingIn(given);
    const stream = new MuStream(engine, this.#publicMaterial, contextIn(given, engine));
    return new Signer(engine, this.#secret, hedging, stream);
  }
}
