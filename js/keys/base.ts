import type { Bytes } from '../inputs.js';
import type { Secret } from './secret.js';
import type { PrivateKey, PublicKey } from './types.js';

// As an own property, a function makes structuredClone throw instead of returning an empty key.
// V8 prints its source in that error.
const refuseCloning = (): string => 'Store key.toBytes(): a pq-simd key';

export abstract class BasePublicKey implements PublicKey {
  readonly algorithm: string;
  readonly type = 'public';
  protected readonly refuseCloning = refuseCloning;
  readonly #bytes: Bytes;

  constructor(algorithm: string, bytes: Bytes) {
    this.algorithm = algorithm;
    this.#bytes = bytes;
  }

  toBytes(): Bytes {
    return this.#bytes.slice();
  }
}

export abstract class BasePrivateKey implements PrivateKey {
  readonly algorithm: string;
  readonly type = 'private';
  protected readonly refuseCloning = refuseCloning;
  readonly #secret: Secret;

  constructor(secret: Secret) {
    this.algorithm = secret.algorithm;
    this.#secret = secret;
  }

  toBytes(): Bytes {
    return this.#secret.open().bytes.slice(0, this.#secret.keyLength);
  }

  destroy(): void {
    this.#secret.destroy();
  }

  declare [Symbol.dispose]: () => void;
  static {
    // Transpilers use the registered symbol where the engine has no `using`.
    const dispose = (Symbol as Partial<SymbolConstructor>).dispose ?? Symbol.for('Symbol.dispose');
    Reflect.set(this.prototype, dispose, function (this: PrivateKey): void {
      this.destroy();
    });
  }
}
