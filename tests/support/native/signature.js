import { toNumber } from './driver.js';

/** As much of a signature scheme's JavaScript API as the digests use, on the C library. */
export function nativeScheme(driver, name) {
  const call = (replyCount, ...fields) => driver.call([name, ...fields], replyCount);
  const [keygenBytes, signBytes] = call(2, 'describe').map(toNumber);

  return {
    generateKeyPair({ random }) {
      const [publicKey, privateKey] = call(2, 'generate', random(keygenBytes));
      return {
        publicKey: {
          toBytes: () => publicKey,
          verify: (signature, message) =>
            toNumber(call(1, 'verify', publicKey, signature, message)[0]) === 0,
        },
        privateKey: {
          toBytes: () => privateKey,
          sign: (message, options) =>
            call(1, 'sign', privateKey, message, options.random?.(signBytes) ?? [])[0],
        },
      };
    },
  };
}
