// The methods of SubtleCrypto that ML-KEM and ML-DSA take part in.
import type { Scheme } from '../formats/parts.js';
import { factsOf, type KeyFacts } from '../keys/wrapper.js';
import { schemeOf } from './algorithms.js';
import { isCryptoKey, toFormat, toUsages } from './arguments.js';
import { exportKey, generateKey, getPublicKey, importKey } from './keys.js';
import { decapsulate, encapsulate, sign, verify } from './operations.js';
import { importSharedKey, publicKeyByExport, unwrapExport, wrapExport } from './platform.js';

export interface Method {
  /** How many arguments it needs, and the positions of those that decide whose call it is. */
  readonly length: number;
  readonly algorithmAt?: number;
  readonly keyAt?: number;
  /** Serves our calls and, if the runtime has no such method, all others. */
  run(parameters: unknown[]): unknown;
}

export function createMethods(subtle: SubtleCrypto, isModern: boolean): Record<string, Method> {
  const scheme = (algorithm: unknown): Scheme => schemeOf(algorithm) as Scheme;
  const facts = (key: unknown): KeyFacts => factsOf(key) as KeyFacts;
  const withKey = (length: number, run: Method['run']): Method => ({
    length,
    algorithmAt: 0,
    keyAt: 1,
    run,
  });

  return {
    generateKey: {
      length: 3,
      algorithmAt: 0,
      run: ([algorithm, extractable, usages]) =>
        generateKey(scheme(algorithm), Boolean(extractable), toUsages(usages)),
    },
    importKey: {
      length: 5,
      algorithmAt: 2,
      run: ([format, data, algorithm, extractable, usages]) =>
        importKey(
          scheme(algorithm),
          toFormat(format),
          data,
          Boolean(extractable),
          toUsages(usages),
        ),
    },
    exportKey: {
      length: 2,
      keyAt: 1,
      run: ([format, key]) => exportKey(toFormat(format), facts(key)),
    },
    wrapKey: {
      length: 4,
      keyAt: 1,
      run: ([format, key, ...wrapping]) =>
        wrapExport(
          subtle,
          exportKey(toFormat(format), facts(key)),
          ...(wrapping as [CryptoKey, Algorithm]),
        ),
    },
    unwrapKey: {
      length: 7,
      algorithmAt: 4,
      run([formatName, wrapped, key, wrapAlgorithm, algorithm, extractable, keyUsages]) {
        const [target, format, usages] = [
          scheme(algorithm),
          toFormat(formatName),
          toUsages(keyUsages),
        ];
        const wrapping = [wrapped, key, wrapAlgorithm] as [BufferSource, CryptoKey, Algorithm];
        return unwrapExport(subtle, format, wrapping, (data) =>
          importKey(target, format, data, Boolean(extractable), usages),
        );
      },
    },
    getPublicKey: {
      length: 2,
      keyAt: 0,
      run([key, usages]) {
        if (!isCryptoKey(key)) throw new TypeError('The key must be a CryptoKey.');
        if (factsOf(key)) return getPublicKey(facts(key), toUsages(usages));
        return publicKeyByExport(subtle, key, toUsages(usages) as KeyUsage[]);
      },
    },
    sign: withKey(3, ([algorithm, key, data]) => sign(algorithm, key, data)),
    verify: withKey(4, ([algorithm, key, signature, data]) =>
      verify(algorithm, key, signature, data),
    ),
    encapsulateBits: withKey(2, ([algorithm, key]) =>
      encapsulate('encapsulateBits', algorithm, key),
    ),
    decapsulateBits: withKey(3, ([algorithm, key, ciphertext]) =>
      decapsulate('decapsulateBits', algorithm, key, ciphertext),
    ),
    encapsulateKey: withKey(5, async ([algorithm, key, ...shared]) => {
      const { ciphertext, sharedKey } = encapsulate('encapsulateKey', algorithm, key);
      return { ciphertext, sharedKey: await importSharedKey(subtle, isModern, sharedKey, shared) };
    }),
    decapsulateKey: withKey(6, ([algorithm, key, ciphertext, ...shared]) => {
      const secret = decapsulate('decapsulateKey', algorithm, key, ciphertext);
      return importSharedKey(subtle, isModern, secret, shared);
    }),
  };
}
