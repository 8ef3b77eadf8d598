// Falcon and SLH-DSA, whose hash of a message begins with a salt.
import { Readable } from 'node:stream';
import fc from 'fast-check';
import { falcon512 } from 'pq-simd/falcon';
import { slhDsaSha2_128f, slhDsaSha2_192f, slhDsaShake_128f } from 'pq-simd/slh-dsa';
import { describe, expect, test } from 'vitest';
import { flipBit, fromText, seededRandom } from '../support/bytes.js';
import { pqError } from '../support/errors.js';

const message = seededRandom('salted')(40_000);
const context = fromText('a context');
const cutAt = (cuts) => [0, ...cuts].map((start, index) => message.subarray(start, cuts[index]));
const anyCuts = fc.array(fc.nat(message.length)).map((cuts) => cuts.toSorted((a, b) => a - b));
const methodsOf = (key, names) => names.filter((name) => name in key);

describe.for([
  [falcon512, {}, ['signStream', 'createSigner'], ['verifyStream']],
  ...[slhDsaSha2_128f, slhDsaSha2_192f, slhDsaShake_128f].map((scheme) => [
    scheme,
    { context },
    ['signDigest'],
    ['verifyStream', 'verifyDigest'],
  ]),
])('$0.name', ([scheme, options, signing, verifying]) => {
  const { publicKey, privateKey } = scheme.generateKeyPair();
  const signature = privateKey.sign(message, options);

  test('has the methods that the scheme allows, and no other', () => {
    expect(methodsOf(privateKey, ['signStream', 'createSigner', 'signDigest', 'signMu'])).toEqual(
      signing,
    );
    expect(
      methodsOf(publicKey, [
        'verifyStream',
        'createVerifier',
        'verifyDigest',
        'verifyMu',
        'computeMu',
      ]),
    ).toEqual(verifying);
  });

  test('verifies a stream however it is cut', async () => {
    const property = fc.asyncProperty(anyCuts, (cuts) =>
      publicKey.verifyStream(signature, cutAt(cuts), options),
    );
    await fc.assert(property, { seed: 1, numRuns: 20 });
    for (const wrong of [flipBit(signature, 9), signature.subarray(0, 3), new Uint8Array(0)]) {
      expect(await publicKey.verifyStream(wrong, new Blob([message]), options)).toBe(false);
      expect(publicKey.verify(wrong, message, options)).toBe(false);
    }
    expect(await publicKey.verifyStream(signature, flipBit(message, 299_999), options)).toBe(false);
  });

  test.for([0, 4096, 4097, 16_384, 16_385])(
    '%i bytes verify whole and as a stream',
    async (length) => {
      const bytes = message.subarray(0, length);
      const made = privateKey.sign(bytes, options);
      expect(publicKey.verify(made, bytes, options)).toBe(true);
      expect(await publicKey.verifyStream(made, Readable.from([bytes]), options)).toBe(true);
    },
  );

  test('the signature is read at the start, and a used or aborted source is refused', async () => {
    const [bytes, source] = [Buffer.from(signature), new Blob([message]).stream()];
    const verdict = publicKey.verifyStream(bytes, source, options);
    bytes.fill(0);
    expect(await verdict).toBe(true);
    await expect(publicKey.verifyStream(signature, source, options)).rejects.toThrow(
      pqError('SOURCE_USED'),
    );
    await expect(
      publicKey.verifyStream(signature, message, { signal: AbortSignal.abort('stop') }),
    ).rejects.toBe('stop');
  });

  test('random cannot change a long message', () => {
    const bytes = Buffer.from(message);
    const made = privateKey.sign(bytes, {
      random: (length) => (bytes.fill(0), new Uint8Array(length)),
    });
    expect(publicKey.verify(made, message)).toBe(true);
  });
});

describe("Falcon's signer", () => {
  const { publicKey, privateKey } = falcon512.generateKeyPair();
  const seeded = () => ({ random: seededRandom('nonce') });

  test('gives the signature of sign, however the message is cut', async () => {
    const expected = privateKey.sign(message, seeded());
    const property = fc.property(anyCuts, (cuts) => {
      const signer = privateKey.createSigner(seeded());
      for (const chunk of cutAt(cuts)) signer.update(chunk);
      expect(signer.sign()).toEqual(expected);
    });
    fc.assert(property, { seed: 1, numRuns: 20 });
    expect(await privateKey.signStream(new Blob([message]), seeded())).toEqual(expected);
  });

  test('signs once, with a nonce of its own', () => {
    const signers = [0, 1].map(() => privateKey.createSigner().update(message));
    const [first, second] = signers.map((signer) => signer.sign());
    expect(first.subarray(1, 41)).not.toEqual(second.subarray(1, 41));
    expect(publicKey.verify(first, message)).toBe(true);
    expect(() => signers[0].sign()).toThrow(pqError('STREAM_FINISHED'));
  });

  test.for([
    [{ deterministic: true }, 'INVALID_OPTION', 'no deterministic signatures'],
    [{ context }, 'INVALID_OPTION', 'takes no context'],
    [{ padded: true }, 'UNKNOWN_OPTION', 'padded'],
  ])('refuses %o', async ([options, ...error]) => {
    expect(() => privateKey.sign(message, options)).toThrow(pqError(...error));
    expect(() => privateKey.createSigner(options)).toThrow(pqError(...error));
    await expect(privateKey.signStream(message, options)).rejects.toThrow(pqError(...error));
  });
});

test('SLH-DSA signs a message that is larger than its memory, up to a stated limit', () => {
  const { publicKey, privateKey } = slhDsaSha2_128f.generateKeyPair();
  const long = new Uint8Array(3e6).fill(5, -1);
  const signature = privateKey.sign(long);
  expect([long, long.subarray(0, -1)].map((bytes) => publicKey.verify(signature, bytes))).toEqual([
    true,
    false,
  ]);
  expect(() => privateKey.sign(new Uint8Array(2 ** 30 + 1))).toThrow(
    pqError('INVALID_LENGTH', 'signDigest'),
  );
});
