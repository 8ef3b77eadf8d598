import { viewExactly, type Bytes } from '../inputs.js';
import { BasePrivateKey, BasePublicKey } from '../keys/base.js';
import { KeyMaterial } from '../keys/material.js';
import type { Secret } from '../keys/secret.js';
import { randomSourceIn } from '../random.js';
import type { KemEngine } from './engine.js';
import type * as api from './types.js';

export class KemPublicKey extends BasePublicKey implements api.KemPublicKey {
  readonly #engine: KemEngine;
  readonly #material: KeyMaterial;

  constructor(engine: KemEngine, bytes: Bytes) {
    super(engine.name, bytes);
    this.#engine = engine;
    this.#material = new KeyMaterial(bytes);
  }

  encapsulate(options?: unknown): api.Encapsulation {
    return this.#engine.encapsulate(this.#material, randomSourceIn(options));
  }
}

export class BareKemPrivateKey extends BasePrivateKey implements api.BareKemPrivateKey {
  readonly #engine: KemEngine;
  readonly #secret: Secret;

  constructor(engine: KemEngine, secret: Secret) {
    super(secret);
    this.#engine = engine;
    this.#secret = secret;
  }

  decapsulate(ciphertext: unknown): Bytes {
    const engine = this.#engine;
    const bytes = viewExactly(`The ${engine.name} ciphertext`, ciphertext, engine.sizes.ciphertext);
    return engine.decapsulate(this.#secret.open(), bytes);
  }
}

export class KemPrivateKey extends BareKemPrivateKey implements api.KemPrivateKey {
  readonly publicKey: KemPublicKey;

  constructor(engine: KemEngine, secret: Secret, publicKey: KemPublicKey) {
    super(engine, secret);
    this.publicKey = publicKey;
  }
}

export class SeededKemPrivateKey extends KemPrivateKey implements api.SeededKemPrivateKey {
  readonly #secret: Secret;

  constructor(engine: KemEngine, secret: Secret, publicKey: KemPublicKey) {
    super(engine, secret, publicKey);
    this.#secret = secret;
  }

  toSeed(): Bytes {
    return this.#secret.readSeed();
  }
}
