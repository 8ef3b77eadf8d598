import { createHash } from 'node:crypto';
import { mlDsa65 } from 'pq-simd/ml-dsa';
import { expect, test } from 'vitest';
import { flipBit, seededRandom } from '../support/bytes.js';
import { pqError } from '../support/errors.js';
import { expectNoTrace, watchInstances } from '../support/instances.js';
import { signatures } from '../support/schemes.js';

const instances = watchInstances();
const leavesNoTrace = (operation) => expectNoTrace(instances, operation);

// The longest message that goes into memory whole takes the most room, and one more is streamed.
test.for(signatures)('$exportName leaves no trace in WebAssembly memory', ({ scheme }) => {
  const pair = leavesNoTrace(() => scheme.generateKeyPair());
  const imported = leavesNoTrace(() => scheme.importPrivateKey(pair.privateKey.toBytes()));
  for (const length of [16_384, 16_384, 16_384, 16_385]) {
    const message = seededRandom('trace')(length);
    for (const key of [pair.privateKey, imported]) {
      const signature = leavesNoTrace(() => key.sign(message));
      expect(leavesNoTrace(() => key.publicKey.verify(signature, message))).toBe(true);
    }
  }
  if (imported.createSigner) {
    const signer = leavesNoTrace(() => imported.createSigner().update(Uint8Array.of(1)));
    leavesNoTrace(() => signer.sign());
  }

  const refused = flipBit(imported.toBytes(), 8 * Math.min(70, scheme.sizes.privateKey - 1));
  leavesNoTrace(() =>
    expect(() => scheme.importPrivateKey(refused)).toThrow(pqError('INVALID_KEY')),
  );
});

test('100 MB in one call go through the same memory', () => {
  const { publicKey, privateKey } = mlDsa65.generateKeyPair();
  const message = Buffer.alloc(100e6, 'a period of 23 letters.');
  const shake = () => createHash('shake256', { outputLength: 64 });
  const tr = shake().update(publicKey.toBytes()).digest();
  const mu = shake().update(tr).update(new Uint8Array(2)).update(message).digest();
  expect(
    publicKey.verifyMu(
      leavesNoTrace(() => privateKey.sign(message)),
      mu,
    ),
  ).toBe(true);
});

test('a trap erases the instance, but not the key or a signer under way', () => {
  const { publicKey, privateKey } = mlDsa65.generateKeyPair();
  const message = Uint8Array.of(1, 2, 3);
  const signer = privateKey.createSigner().update(message);
  for (const instance of instances) instance.trapAfter = 'pqs_signature_sign';

  expect(() => privateKey.sign(message)).toThrow('planted trap');
  expect(instances.filter(({ now }) => now().every((byte) => byte === 0))).toHaveLength(1);
  expect(publicKey.verify(signer.sign(), message)).toBe(true);
});
