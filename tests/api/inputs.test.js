// Every scheme reads its inputs through the same code, so one stands for all.
import { runInNewContext } from 'node:vm';
import { isPqSimdError, mlKem768 } from 'pq-simd/ml-kem';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { seededRandom } from '../support/bytes.js';
import { pqError } from '../support/errors.js';

const { publicKey, privateKey } = mlKem768.generateKeyPair();
const { ciphertext, sharedSecret } = publicKey.encapsulate();
const { length } = ciphertext;

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
  expect(privateKey.decapsulate(ciphertext), 'the package still works').toEqual(sharedSecret);
});

describe('bytes', () => {
  const filled = (view) => (view.set(ciphertext), view);
  const foreign = () => filled(runInNewContext(`new Uint8Array(${length})`));
  const atOffset = () => filled(new Uint8Array(new ArrayBuffer(length + 9), 3, length));

  test.for(
    Object.entries({
      Buffer: Buffer.from(ciphertext),
      ArrayBuffer: ciphertext.slice().buffer,
      SharedArrayBuffer: filled(new Uint8Array(new SharedArrayBuffer(length))).buffer,
      'view at an offset': atOffset(),
      'DataView at an offset': new DataView(atOffset().buffer, 3, length),
      'Uint8Array of another realm': foreign(),
      'ArrayBuffer of another realm': foreign().buffer,
    }),
  )('come as a %s', ([, input]) => {
    expect(privateKey.decapsulate(input)).toEqual(sharedSecret);
  });

  test.for([
    ['secret text', 'string. Convert text to bytes'],
    [undefined, 'undefined'],
    [null, 'null'],
    [length, 'number'],
    [[1, 2], 'Array'],
    [{ length }, 'Object'],
    [Promise.resolve(), 'Promise'],
  ])('%s is the wrong type', ([input, description]) => {
    const message = `^The ML-KEM-768 ciphertext must be a Uint8Array.*, but got ${description}`;
    expect(() => privateKey.decapsulate(input)).toThrow(pqError('INVALID_TYPE', message));
  });

  test('a detached buffer is named as such', () => {
    const bytes = ciphertext.slice();
    const inputs = [bytes, bytes.buffer, new DataView(bytes.buffer)];
    structuredClone(bytes, { transfer: [bytes.buffer] });
    for (const input of inputs) {
      expect(() => privateKey.decapsulate(input)).toThrow(pqError('DETACHED_BUFFER', 'ciphertext'));
    }
  });
});

describe.for([
  ['generateKeyPair', (options) => mlKem768.generateKeyPair(options).privateKey.toBytes()],
  ['encapsulate', (options) => publicKey.encapsulate(options).ciphertext],
])('options of %s', ([, run]) => {
  test('must be known, and of the right type', () => {
    expect(() => run({ rng: Math.random })).toThrow(pqError('UNKNOWN_OPTION', '"rng".*random'));
    expect(() => run(new Uint8Array(32))).toThrow(
      pqError('INVALID_TYPE', 'options must be an object'),
    );
    expect(() => run(null)).toThrow(pqError('INVALID_TYPE', 'options must be an object'));
    expect(() => run({ random: new Uint8Array(32) })).toThrow(
      pqError('INVALID_TYPE', 'a function'),
    );
    expect(run({ random: undefined })).not.toEqual(run({}));
  });

  test('random must return the bytes that were asked for', () => {
    const short = (wanted) => new Uint8Array(wanted - 1);
    expect(() => run({ random: short })).toThrow(
      pqError('INVALID_RANDOM', /return \d+ bytes, but returned \d+/),
    );
    expect(() => run({ random: async () => {} })).toThrow(
      pqError('INVALID_TYPE', 'options.random'),
    );
  });

  test('random keeps its bytes, and may call the package', () => {
    let given;
    const random = (wanted) => {
      given = seededRandom('kept')(wanted);
      run();
      return given;
    };
    expect(run({ random })).toEqual(run({ random: seededRandom('kept') }));
    expect(given).toEqual(seededRandom('kept')(given.length));
  });

  test('each call draws its own randomness, and wipes it', () => {
    const spy = vi.spyOn(crypto, 'getRandomValues');
    expect(run()).not.toEqual(run());
    expect(spy).toHaveBeenCalledTimes(2);
    expect(spy.mock.lastCall[0].every((byte) => byte === 0)).toBe(true);
  });

  test('without a random source, only the option works', () => {
    vi.stubGlobal('crypto', undefined);
    expect(() => run()).toThrow(pqError('NO_RANDOM_SOURCE', 'getRandomValues'));
    expect(run({ random: seededRandom('own') })).toBeInstanceOf(Uint8Array);
  });
});

test('isPqSimdError tells errors of this package from others', () => {
  expect(() => privateKey.decapsulate()).toThrow(expect.toSatisfy(isPqSimdError));
  expect([new Error('other'), null, 'text'].some(isPqSimdError)).toBe(false);
});
