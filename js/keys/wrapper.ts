import type { Key } from './types.js';

// An own function property makes structuredClone throw, as in base.ts.
const refuseCloning = (): string => 'Store an export: a pq-simd CryptoKey';

/** What a wrapper stands for. Callers see only copies, so they cannot change what it allows. */
export interface KeyFacts<Wrapped extends Key = Key> {
  readonly key: Wrapped;
  readonly name: string;
  readonly extractable: boolean;
  readonly usages: readonly string[];
}

// Not a private field, whose reader would be a static method that anyone holding a key could call.
const factsByWrapper = /* @__PURE__ */ new WeakMap<object, KeyFacts>();

/** One of our keys in the shape of a `CryptoKey`, for WebCrypto and HPKE. */
export class KeyWrapper {
  readonly type: 'public' | 'private';
  readonly extractable: boolean;
  readonly algorithm: { readonly name: string };
  readonly usages: readonly string[];
  protected readonly refuseCloning = refuseCloning;

  constructor(facts: KeyFacts) {
    this.type = facts.key.type;
    this.extractable = facts.extractable;
    this.algorithm = { name: facts.name };
    this.usages = [...facts.usages];
    factsByWrapper.set(Object.freeze(this), facts);
  }

  get [Symbol.toStringTag](): string {
    return 'CryptoKey';
  }
}

export const factsOf = (value: unknown): KeyFacts | undefined =>
  factsByWrapper.get(value as object);
