// Checks that look inside Falcon's keys and signatures.
import { shake256 } from '@noble/hashes/sha3.js';
import { falcon1024, falcon512, falcon512Padded } from 'pq-simd/falcon';
import { describe, expect, test } from 'vitest';
import { concat, flipBit, fromText, seededRandom } from '../support/bytes.js';
import { pqError } from '../support/errors.js';

const Q = 12289;
const message = fromText('a message');
const nonce = new Uint8Array(40);

const bitsOf = (value, width) => (value & (2 ** width - 1)).toString(2).padStart(width, '0');
const fromBits = (text) =>
  Uint8Array.from(text.match(/.{1,8}/g), (byte) => parseInt(byte.padEnd(8, '0'), 2));
const toBits = (bytes) => Array.from(bytes, (byte) => bitsOf(byte, 8)).join('');
const compress = (s) =>
  `${s < 0 || Object.is(s, -0) ? 1 : 0}${bitsOf(Math.abs(s), 7)}${'0'.repeat(Math.abs(s) >> 7)}1`;

function hashToPoint(n) {
  const stream = shake256.create().update(nonce).update(message);
  const c = [];
  while (c.length < n) {
    const value = Buffer.from(stream.xof(2)).readUInt16BE();
    if (value < 5 * Q) c.push(value % Q);
  }
  return c;
}

/** Integers whose squares add up to the total. */
function withSquaredNorm(total, n) {
  return Array.from({ length: n }, () => {
    const value = Math.min(6000, Math.floor(Math.sqrt(total)));
    total -= value ** 2;
    return value;
  });
}

const inverse = (a) => Array.from({ length: Q }, (_, b) => b).find((b) => (a * b) % Q === 1);

describe.for([
  { scheme: falcon512, logN: 9, betaSquared: 34_034_726, fgBits: 6 },
  { scheme: falcon512Padded, logN: 9, betaSquared: 34_034_726, fgBits: 6 },
  { scheme: falcon1024, logN: 10, betaSquared: 70_265_242, fgBits: 5 },
])('$scheme.name', ({ scheme, logN, betaSquared, fgBits }) => {
  const n = 2 ** logN;
  const isPadded = scheme === falcon512Padded;
  const encodeKey = (h, header = logN) =>
    concat(Uint8Array.of(header), fromBits(h.map((value) => bitsOf(value, 14)).join('')));

  /** Any s1 and constant s2 are a signature under the key h = (c - s1) / s2. */
  function forge(s2, norm) {
    const [s1, factor] = [withSquaredNorm(norm - s2 ** 2, n), inverse(s2)];
    const h = hashToPoint(n).map((c, i) => ((c - s1[i] + Q) * factor) % Q);
    return scheme.importPublicKey(encodeKey(h));
  }
  function signatureOf(bits, header = 0x30 + logN) {
    const bytes = concat(Uint8Array.of(header), nonce, fromBits(bits));
    return isPadded ? Buffer.concat([bytes], scheme.sizes.signature) : bytes;
  }
  const constant = (s2, zero = 0) => compress(s2) + compress(zero) + compress(0).repeat(n - 2);

  test('the norm may reach its bound, and not pass it', () => {
    const verdicts = [0, 1].map((excess) =>
      forge(1, betaSquared + excess).verify(signatureOf(constant(1)), message),
    );
    expect(verdicts).toEqual([true, false]);
  });

  test('a coefficient of s2 is at most 2047', () => {
    const verdicts = [2047, 2048].map((s2) =>
      forge(s2, s2 ** 2).verify(signatureOf(constant(s2)), message),
    );
    expect(verdicts).toEqual([true, false]);
  });

  test('the same signature in any other encoding is refused', () => {
    const [key, bits] = [forge(129, 1e6), constant(129)];
    const signature = signatureOf(bits);
    const others = {
      'minus zero': signatureOf(constant(129, -0)),
      'a spare bit': signatureOf(`${bits}1`),
      'a later byte': signatureOf(`${bits}${'0'.repeat(100)}1`),
      'a zero byte more': concat(signature, Uint8Array.of(0)),
      'a byte less': signature.subarray(0, -1),
      'the attached header': signatureOf(bits, 0x20 + logN),
      'another degree': signatureOf(bits, 0x30 + (logN ^ 3)),
    };
    expect(key.verify(signature, message)).toBe(true);
    expect(Object.keys(others).filter((name) => key.verify(others[name], message))).toEqual([]);
  });

  test('a public key has its header, and coefficients below q', () => {
    const h = Array(n).fill(Q - 1);
    expect(scheme.importPublicKey(encodeKey(h)).toBytes()).toEqual(encodeKey(h));
    expect(() => scheme.importPublicKey(encodeKey(h.with(-1, Q)))).toThrow(
      pqError('INVALID_KEY', 'out of range'),
    );
    expect(() => scheme.importPublicKey(encodeKey(h, 0x50 + logN))).toThrow(
      pqError('INVALID_KEY', 'first byte'),
    );
  });

  describe('a private key', () => {
    const bytes = scheme
      .generateKeyPair({ random: seededRandom('encodings') })
      .privateKey.toBytes();
    const refuses = (key, fault) =>
      expect(() => scheme.importPrivateKey(key)).toThrow(pqError('INVALID_KEY', fault));

    test('with a flipped bit in any byte is refused', () => {
      refuses(flipBit(bytes, 0), 'first byte');
      for (let at = 1; at < bytes.length; at++) refuses(flipBit(bytes, 8 * at + (at % 8)), '');
      refuses(bytes.slice().fill(0, 1), 'together');
    });

    test('must not hold the most negative value of a field', () => {
      refuses(bytes.with(-1, 0x80), 'out of range');
      refuses(bytes.with(1, 0x80), 'out of range');
    });

    // F = G = 0 solves it modulo q.
    test('must solve the equation over the integers', () => {
      refuses(bytes.slice().fill(0, -n), 'together');
    });

    // Another generator may leave a multiple of (f, g) in (F, G).
    test('may have another F that fits', () => {
      const fields = toBits(bytes.subarray(1)).match(new RegExp(`.{${fgBits}}`, 'g'));
      const f = fields
        .slice(0, n)
        .map((field) => (parseInt(field, 2) << (32 - fgBits)) >> (32 - fgBits));
      const other = bytes.map((byte, at) => byte + (f[at - (bytes.length - n)] ?? 0));
      const key = scheme.importPrivateKey(other);
      expect(key.publicKey.toBytes()).toEqual(scheme.importPrivateKey(bytes).publicKey.toBytes());
      expect(key.publicKey.verify(key.sign(message), message)).toBe(true);
    });
  });
});

test('the padded and the compressed sets refuse each other', () => {
  const [plain, padded] = [falcon512, falcon512Padded].map((scheme) =>
    scheme.keyPairFromSeed(new Uint8Array(48)),
  );
  const random = () => ({ random: seededRandom('forms') });
  const [short, long] = [plain, padded].map(({ privateKey }) => privateKey.sign(message, random()));
  expect(long).toEqual(new Uint8Array(Buffer.concat([short], 666)));
  expect([plain.publicKey.verify(long, message), padded.publicKey.verify(short, message)]).toEqual([
    false,
    false,
  ]);
});
