import { sha224, sha256, sha384, sha512, sha512_224, sha512_256 } from '@noble/hashes/sha2.js';
import { sha3_224, sha3_256, sha3_384, sha3_512, shake128, shake256 } from '@noble/hashes/sha3.js';
import { mlDsa44, mlDsa65, mlDsa87 } from 'pq-simd/ml-dsa';
import { describe, expect, test } from 'vitest';
import { concat, fixedRandom, fromHex, toHex } from '../support/bytes.js';
import { pqError } from '../support/errors.js';
import { describeVectors, readAcvp, readJson } from '../support/vectors.js';

// Three uses take three paths: without the expanded key, making it, and with it.
const USES = 3;

const shake = (hash, dkLen) => (bytes) => hash(bytes, { dkLen });

// In the order of their OIDs, from 1.
const HASHES = {
  'SHA2-256': sha256,
  'SHA2-384': sha384,
  'SHA2-512': sha512,
  'SHA2-224': sha224,
  'SHA2-512/224': sha512_224,
  'SHA2-512/256': sha512_256,
  'SHA3-224': sha3_224,
  'SHA3-256': sha3_256,
  'SHA3-384': sha3_384,
  'SHA3-512': sha3_512,
  'SHAKE-128': shake(shake128, 32),
  'SHAKE-256': shake(shake256, 64),
};
const MIN_DIGEST_BYTES = { 'ML-DSA-44': 32, 'ML-DSA-65': 48, 'ML-DSA-87': 64 };

const hash64 = shake(shake256, 64);
const muOf = (publicKey, formatted) => hash64(concat(hash64(publicKey.toBytes()), formatted));

/** How a case reaches the API: the end of the method's name, its arguments, and its options. */
function routeOf(publicKey, { signatureInterface, preHash, hashAlg, mu, ...testCase }) {
  if (mu) return ['Mu', [fromHex(mu)]];
  const message = fromHex(testCase.message);
  if (signatureInterface === 'internal') return ['Mu', [muOf(publicKey, message)]];
  const context = fromHex(testCase.context);
  if (preHash === 'pure') return ['', [message], { context }];

  const digest = HASHES[hashAlg](message);
  const name = hashAlg.replace('SHA2', 'SHA').replace('SHAKE-', 'SHAKE');
  if (digest.length >= MIN_DIGEST_BYTES[publicKey.algorithm]) {
    return ['Digest', [digest, name], { context }];
  }
  expect(() => publicKey.verifyDigest(digest, digest, name)).toThrow(pqError('UNSUPPORTED_HASH'));
  const oid = [...fromHex('06096086480165030402'), 1 + Object.keys(HASHES).indexOf(hashAlg)];
  const formatted = Uint8Array.of(1, context.length, ...context, ...oid, ...digest);
  return ['Mu', [muOf(publicKey, formatted)]];
}

const ACVP_MODES = {
  keyGen(scheme, { seed, pk, sk }) {
    const { publicKey, privateKey } = scheme.keyPairFromSeed(fromHex(seed));
    expect(toHex(publicKey.toBytes())).toBe(pk.toLowerCase());
    expect(toHex(privateKey.toBytes())).toBe(sk.toLowerCase());
  },
  sigGen(scheme, { seed, sk, rnd, signature, ...testCase }) {
    const key = seed
      ? scheme.keyPairFromSeed(fromHex(seed)).privateKey
      : scheme.importPrivateKey(fromHex(sk));
    const [method, inputs, options] = routeOf(key.publicKey, testCase);
    for (let use = 0; use < USES; use++) {
      const hedging = rnd ? { random: fixedRandom(fromHex(rnd)) } : { deterministic: true };
      const made = key[`sign${method}`](...inputs, { ...options, ...hedging });
      expect(toHex(made)).toBe(signature.toLowerCase());
    }
  },
  sigVer(scheme, { pk, signature, testPassed, ...testCase }) {
    const key = scheme.importPublicKey(fromHex(pk));
    const [method, inputs, options] = routeOf(key, testCase);
    for (let use = 0; use < USES; use++) {
      expect(key[`verify${method}`](fromHex(signature), ...inputs, options)).toBe(testPassed);
    }
  },
};

describeVectors('ML-DSA', () => {
  describe.for([mlDsa44, mlDsa65, mlDsa87])('$name', (scheme) => {
    const forScheme = (cases) => {
      const selected = cases.filter(({ parameterSet }) => parameterSet === scheme.name);
      expect(selected).not.toHaveLength(0);
      return selected;
    };

    test.for(['keyGen-FIPS204', 'sigGen-FIPS204', 'sigGen-FIPS204-tr1', 'sigVer-FIPS204'])(
      'ACVP %s',
      (file) => {
        const check = ACVP_MODES[file.split('-')[0]];
        for (const testCase of forScheme(readAcvp(`ML-DSA-${file}`))) check(scheme, testCase);
      },
    );

    test('every branch of rejection, and long runs of it', () => {
      const cases = forScheme(readJson('acvp/ML-DSA-rejection-cases.json'));
      for (const { seed, keyHash, message, signatureHash } of cases) {
        const { publicKey, privateKey } = scheme.keyPairFromSeed(fromHex(seed));
        expect(sha256(concat(publicKey.toBytes(), privateKey.toBytes()))).toEqual(fromHex(keyHash));
        const mu = muOf(publicKey, fromHex(message));
        const signature = privateKey.signMu(mu, { deterministic: true });
        expect(sha256(signature)).toEqual(fromHex(signatureHash));
        expect(publicKey.verifyMu(signature, mu)).toBe(true);
      }
    });
  });
});
