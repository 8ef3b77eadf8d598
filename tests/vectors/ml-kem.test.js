import { mlKem1024, mlKem512, mlKem768 } from 'pq-simd/ml-kem';
import { describe, expect, test } from 'vitest';
import { fixedRandom, fromHex } from '../support/bytes.js';
import { pqError } from '../support/errors.js';
import { describeVectors, readAcvp, readRecords } from '../support/vectors.js';

// Three uses take three paths: without the expanded key, making it, and with it.
const USES = 3;

function expectEncapsulation(scheme, { ek, m, c, k }) {
  const key = scheme.importPublicKey(fromHex(ek));
  for (let use = 0; use < USES; use++) {
    const result = key.encapsulate({ random: fixedRandom(fromHex(m)) });
    expect(result).toEqual({ ciphertext: fromHex(c), sharedSecret: fromHex(k) });
  }
}

function expectDecapsulation(key, { c, k }) {
  for (let use = 0; use < USES; use++) expect(key.decapsulate(fromHex(c))).toEqual(fromHex(k));
}

function expectCheck(importKey, hex, passes) {
  if (passes) expect(importKey(fromHex(hex)).toBytes()).toEqual(fromHex(hex));
  else expect(() => importKey(fromHex(hex))).toThrow(pqError('INVALID_KEY'));
}

const ACVP_FUNCTIONS = {
  keyGen(scheme, { d, z, ek, dk }) {
    const { publicKey, privateKey } = scheme.keyPairFromSeed(fromHex(d + z));
    expect(publicKey.toBytes()).toEqual(fromHex(ek));
    expect(privateKey.toBytes()).toEqual(fromHex(dk));
  },
  encapsulation: expectEncapsulation,
  decapsulation(scheme, { d, z, dk, ...expected }) {
    const key = d
      ? scheme.keyPairFromSeed(fromHex(d + z)).privateKey
      : scheme.importPrivateKey(fromHex(dk));
    expectDecapsulation(key, expected);
  },
  encapsulationKeyCheck: (scheme, { ek, testPassed }) =>
    expectCheck(scheme.importPublicKey, ek, testPassed),
  decapsulationKeyCheck: (scheme, { dk, testPassed }) =>
    expectCheck(scheme.importPrivateKey, dk, testPassed),
};

describeVectors('ML-KEM', () => {
  describe.for([mlKem512, mlKem768, mlKem1024])('$name', (scheme) => {
    test.for(['keyGen-FIPS203', 'encapDecap-FIPS203', 'encapDecap-FIPS203-tr1'])(
      'ACVP %s',
      (file) => {
        const cases = readAcvp(`ML-KEM-${file}`).filter((c) => c.parameterSet === scheme.name);
        expect(cases).not.toHaveLength(0);
        for (const testCase of cases)
          ACVP_FUNCTIONS[testCase.function ?? 'keyGen'](scheme, testCase);
      },
    );

    // Their key generation follows a draft of the standard, so it is left out.
    test.for(['intermediate', 'unluckysample'])('CCTV %s', (folder) => {
      const records = readRecords(`cctv/ML-KEM-${folder}/${scheme.name}.txt`);
      const { ek, dk, m, c, K: k } = Object.assign({}, ...records);
      expectEncapsulation(scheme, { ek, m, c, k });
      expectDecapsulation(scheme.importPrivateKey(fromHex(dk)), { c, k });
    });
  });
});
