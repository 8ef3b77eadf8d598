import { toNumber } from './driver.js';

/** As much of a signature scheme's JavaScript API as the digests use, on the C library. */
export function nativeScheme(driver, name) {
  const call = (replyCount, ...fields) => driver.call([name, ...fields], replyCount);
  const [keygenBytes, signBytes, least, most] = call(4, 'describe').map(toNumber);
  // In C, every signature is padded with zeros to the longest.
  const padded = (signature) => Buffer.concat([signature], most);
  const trimmed = (signature) =>
    signature.subarray(0, Math.max(least, signature.findLastIndex(Boolean) + 1));

  return {
    generateKeyPair({ random }) {
      const [publicKey, privateKey] = call(2, 'generate', random(keygenBytes));
      return {
        publicKey: {
          toBytes: () => publicKey,
          verify: (signature, message) =>
            toNumber(call(1, 'verify', publicKey, padded(signature), message)[0]) === 0,
        },
        privateKey: {
          toBytes: () => privateKey,
          sign: (message, options) =>
            trimmed(call(1, 'sign', privateKey, message, options.random?.(signBytes) ?? [])[0]),
        },
      };
    },
  };
}
