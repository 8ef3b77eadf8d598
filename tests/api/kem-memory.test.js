import { mlKem768 } from 'pq-simd/ml-kem';
import { expect, test } from 'vitest';
import { flipBit } from '../support/bytes.js';
import { pqError } from '../support/errors.js';
import { expectNoTrace, watchInstances } from '../support/instances.js';
import { kems } from '../support/schemes.js';

const instances = watchInstances();
const leavesNoTrace = (operation) => expectNoTrace(instances, operation);

test('importing the package compiles nothing', () => {
  expect(mlKem768.sizes.publicKey).toBe(1184);
  expect(instances).toHaveLength(0);
});

test.for(kems)('$exportName leaves no trace in WebAssembly memory', ({ scheme }) => {
  const pair = leavesNoTrace(() => scheme.generateKeyPair());
  const publicKey = leavesNoTrace(() => scheme.importPublicKey(pair.publicKey.toBytes()));
  const privateKey = leavesNoTrace(() => scheme.importPrivateKey(pair.privateKey.toBytes()));
  for (let use = 0; use < 3; use++) {
    const { ciphertext } = leavesNoTrace(() => publicKey.encapsulate());
    leavesNoTrace(() => privateKey.decapsulate(ciphertext));
    leavesNoTrace(() => pair.privateKey.decapsulate(flipBit(ciphertext, 0)));
  }
});

test('a refused private key leaves no trace', () => {
  const bytes = flipBit(mlKem768.generateKeyPair().privateKey.toBytes(), 8 * 2340);
  leavesNoTrace(() =>
    expect(() => mlKem768.importPrivateKey(bytes)).toThrow(pqError('INVALID_KEY')),
  );
});

test('a trap erases the instance, and the next call gets a new one', () => {
  const { publicKey, privateKey } = mlKem768.generateKeyPair();
  const { ciphertext, sharedSecret } = publicKey.encapsulate();
  for (const instance of instances) instance.trapAfter = 'pqs_kem_decapsulate';

  expect(() => privateKey.decapsulate(ciphertext)).toThrow('planted trap');
  const erased = instances.filter(({ memory }) => memory.every((byte) => byte === 0));
  expect(erased).toHaveLength(1);
  expect(privateKey.decapsulate(ciphertext)).toEqual(sharedSecret);
});
