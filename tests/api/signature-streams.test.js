import { Readable } from 'node:stream';
import fc from 'fast-check';
import { dilithium2 } from 'pq-simd/dilithium';
import { mlDsa44 } from 'pq-simd/ml-dsa';
import { describe, expect, test, vi } from 'vitest';
import { flipBit, fromText, seededRandom } from '../support/bytes.js';
import { pqError } from '../support/errors.js';

const message = seededRandom('stream')(40_000);
const context = fromText('a context');
const options = { context, deterministic: true };
const { publicKey, privateKey } = mlDsa44.generateKeyPair();
const signature = privateKey.sign(message, options);

const cutAt = (cuts) => [0, ...cuts].map((start, index) => message.subarray(start, cuts[index]));
const chunks = () => cutAt([1, 1, 20_001]);

describe('signers and verifiers', () => {
  test.for([
    [mlDsa44, { context }],
    [dilithium2, {}],
  ])('$0.name gives the same signature however the message is cut', ([scheme, shared]) => {
    const pair = scheme.generateKeyPair();
    const hedged = () => ({ ...shared, random: seededRandom('cuts') });
    const expected = pair.privateKey.sign(message, hedged());
    const property = fc.property(fc.array(fc.nat(message.length)), (cuts) => {
      const signer = pair.privateKey.createSigner(hedged());
      const verifier = pair.publicKey.createVerifier(shared);
      for (const chunk of cutAt(cuts.toSorted((a, b) => a - b))) {
        signer.update(chunk);
        verifier.update(chunk);
      }
      return Buffer.compare(signer.sign(), expected) === 0 && verifier.verify(expected);
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  test('they survive a bad argument, and end once', () => {
    const signer = privateKey.createSigner(options).update(message);
    const verifier = publicKey.createVerifier({ context }).update(message);
    expect(() => signer.update('text')).toThrow(pqError('INVALID_TYPE', 'chunk'));
    expect(() => verifier.verify()).toThrow(pqError('INVALID_TYPE', 'signature'));
    expect(verifier.verify(signer.sign())).toBe(true);
    for (const use of [
      () => signer.update(message),
      () => signer.sign(),
      () => verifier.update(message),
      () => verifier.verify(signature),
    ]) {
      expect(use).toThrow(pqError('STREAM_FINISHED'));
    }
  });

  test('a signer stops with its key', () => {
    const key = mlDsa44.generateKeyPair().privateKey;
    const signer = key.createSigner();
    key.destroy();
    for (const use of [
      () => key.createSigner(),
      () => signer.update(message),
      () => signer.sign(),
    ]) {
      expect(use).toThrow(pqError('KEY_DESTROYED'));
    }
  });
});

describe('streams', () => {
  test.for(
    Object.entries({
      Blob: () => new Blob(chunks()),
      File: () => new File(chunks(), 'name'),
      ReadableStream: () => ReadableStream.from(chunks()),
      'Node stream': () => Readable.from(chunks()),
      array: chunks,
      Uint8Array: () => message,
      'async generator that reuses its buffer': async function* () {
        const buffer = new Uint8Array(1000);
        for (let start = 0; start < message.length; start += buffer.length) {
          buffer.set(message.subarray(start, start + buffer.length));
          yield buffer;
        }
      },
    }),
  )('a %s is a source', async ([, source]) => {
    expect(await privateKey.signStream(source(), options)).toEqual(signature);
    expect(await publicKey.verifyStream(signature, source(), { context })).toBe(true);
    expect(await publicKey.verifyStream(flipBit(signature, 0), source(), { context })).toBe(false);
  });

  test.for([
    ['text', {}, 'The source'],
    [null, {}, 'The source'],
    [{}, {}, 'The source'],
    [['text'], {}, 'A chunk'],
    [[], { signal: {} }, 'options.signal'],
  ])('%o with %o is rejected, not thrown', async ([source, given, name]) => {
    const error = pqError('INVALID_TYPE', name);
    await expect(privateKey.signStream(source, given)).rejects.toThrow(error);
    await expect(publicKey.verifyStream(signature, source, given)).rejects.toThrow(error);
  });

  test('the signature and the context are read at the start', async () => {
    const [bytes, label] = [Buffer.from(signature), Buffer.from(context)];
    const verdict = publicKey.verifyStream(bytes, chunks(), { context: label });
    bytes.fill(0);
    label.fill(0);
    expect(await verdict).toBe(true);
  });

  test('an error of the source comes through', async () => {
    const error = new Error('disk');
    const source = new ReadableStream({ pull: (controller) => controller.error(error) });
    await expect(privateKey.signStream(source)).rejects.toBe(error);
  });

  test.for(['before', 'during'])('an abort %s a read that never ends cancels it', async (when) => {
    const [controller, reason, cancel] = [new AbortController(), new Error('stop'), vi.fn()];
    if (when === 'before') controller.abort(reason);
    const { signal } = controller;
    const result = privateKey.signStream(new ReadableStream({ cancel }), { signal });
    controller.abort(reason);
    await expect(result).rejects.toBe(reason);
    await vi.waitFor(() => expect(cancel).toHaveBeenCalledOnce());
  });

  test.for([0, 1])('destroying the key with %i chunks to come ends the stream', async (left) => {
    const key = mlDsa44.generateKeyPair().privateKey;
    const closed = vi.fn();
    function* source() {
      try {
        yield message;
        key.destroy();
        if (left) yield message;
      } finally {
        closed();
      }
    }
    await expect(key.signStream(source())).rejects.toThrow(pqError('KEY_DESTROYED'));
    await vi.waitFor(() => expect(closed).toHaveBeenCalledOnce());
  });
});
