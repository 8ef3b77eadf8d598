// ML-KEM and ML-DSA for crypto.subtle, as "Modern Algorithms in the Web Cryptography API" has them.
import { SCHEMES } from './formats/parts.js';
import { factsOf, KeyWrapper } from './keys/wrapper.js';
import { subtleCrypto } from './subtle.js';
import { nameOf } from './webcrypto/arguments.js';
import { createMethods, type Method } from './webcrypto/methods.js';
import { createSupports, type Supports } from './webcrypto/supports.js';

export { isPqSimdError, type ErrorCode, type PqSimdError } from './errors.js';

type Callable = (...parameters: unknown[]) => unknown;

function define(target: object, name: string | symbol, value: unknown): void {
  Object.defineProperty(target, name, {
    value,
    writable: true,
    enumerable: true,
    configurable: true,
  });
}

/** Sends each call that concerns neither an added algorithm nor one of our keys to the runtime. */
function route(
  name: string,
  method: Method,
  native: Callable | undefined,
  added: string[],
): Callable {
  const { length, algorithmAt, keyAt } = method;
  function routed(this: unknown, ...parameters: unknown[]): unknown {
    const isOurs =
      (keyAt !== undefined && factsOf(parameters[keyAt]) !== undefined) ||
      (algorithmAt !== undefined && added.includes(nameOf(parameters[algorithmAt])));
    if (native && !isOurs) return native.apply(this, parameters);
    return new Promise((resolve) => {
      if (parameters.length < length) throw new TypeError(`${name} needs ${length} arguments.`);
      resolve(method.run(parameters));
    });
  }
  return Object.defineProperties(routed, { name: { value: name }, length: { value: length } });
}

/**
 * Adds to `crypto.subtle` each parameter set of ML-KEM and ML-DSA that it lacks, and returns their
 * names. Call it once in each page, worker or process; a second call adds nothing.
 */
export function install(): string[] {
  const subtle = subtleCrypto();
  const prototype = Object.getPrototypeOf(subtle) as Partial<Record<string, Callable>>;
  const constructor = subtle.constructor as { supports?: Supports };
  const supports = constructor.supports?.bind(constructor);
  const added = SCHEMES.map(({ name }) => name).filter((name) => !supports?.('importKey', name));
  if (added.length === 0) return [];

  for (const [name, method] of Object.entries(createMethods(subtle, supports !== undefined))) {
    define(prototype, name, route(name, method, prototype[name], added));
  }
  define(constructor, 'supports', createSupports(added, supports));

  // For `instanceof CryptoKey`. Node's way to print a CryptoKey would throw on ours.
  Object.setPrototypeOf(KeyWrapper.prototype, CryptoKey.prototype);
  define(KeyWrapper.prototype, Symbol.for('nodejs.util.inspect.custom'), undefined);
  return [...added];
}
