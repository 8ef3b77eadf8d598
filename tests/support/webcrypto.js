import { install } from 'pq-simd/webcrypto';

const { subtle } = crypto;
const prototype = SubtleCrypto.prototype;

const snapshot = () => ({
  ...Object.fromEntries(Object.keys(prototype).map((name) => [name, prototype[name].bind(subtle)])),
  supports: SubtleCrypto.supports?.bind(SubtleCrypto),
});

/**
 * Installs the polyfill for every parameter set, even in a Node that has its own. Returns the
 * methods from before and after.
 */
export function installEverything() {
  const native = snapshot();
  if (native.supports) {
    SubtleCrypto.supports = (operation, algorithm, ...rest) =>
      !(operation === 'importKey' && /^ML-/.test(algorithm)) &&
      native.supports(operation, algorithm, ...rest);
  }
  return { native, added: install(), polyfill: snapshot() };
}
