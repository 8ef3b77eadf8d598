import { concat } from '../bytes.js';
import { toNumber } from './driver.js';

/** As much of a KEM's JavaScript API as the digests use, on the C library. */
export function nativeScheme(driver, name) {
  const call = (replyCount, ...fields) => driver.call([name, ...fields], replyCount);
  const [keygenBytes, retryBytes, encapsulateBytes] = call(3, 'describe').map(toNumber);

  const keyPair = (publicKey, privateKey) => ({
    publicKey: {
      toBytes: () => publicKey,
      encapsulate({ random }) {
        const [ciphertext, sharedSecret] = call(
          2,
          'encapsulate',
          publicKey,
          random(encapsulateBytes),
        );
        return { ciphertext, sharedSecret };
      },
    },
    privateKey: {
      toBytes: () => privateKey,
      decapsulate: (ciphertext) => call(1, 'decapsulate', privateKey, ciphertext)[0],
    },
  });

  return {
    generateKeyPair({ random }) {
      for (let bytes = random(keygenBytes); ;) {
        const [status, ...keys] = call(3, 'generate', bytes);
        if (toNumber(status) === 0) return keyPair(...keys);
        bytes = concat(bytes.subarray(retryBytes), random(retryBytes));
      }
    },
  };
}
