import fc from 'fast-check';
import { exportKey, importKey, isPqSimdError } from 'pq-simd/formats';
import { mlDsa44 } from 'pq-simd/ml-dsa';
import { mlKem512 } from 'pq-simd/ml-kem';
import { expect, test } from 'vitest';
import { BASE64, BASE64_URL, decodeBase64, encodeBase64 } from '../../js/formats/base64.ts';
import { flipBit, seededRandom } from '../support/bytes.js';
import * as files from '../support/key-files.js';

const check = (...property) =>
  fc.assert(fc.property(...property), {
    seed: 8,
    numRuns: process.env.PQ_SIMD_LONG ? 100_000 : 1500,
  });

const pairs = [mlKem512, mlDsa44].map((scheme) => ({
  scheme,
  ...scheme.generateKeyPair({ random: seededRandom('fuzz') }),
}));

const ders = pairs.flatMap(({ scheme, publicKey, privateKey }) => [
  exportKey(publicKey, 'der'),
  exportKey(privateKey, 'der'),
  files.certificate(scheme, publicKey.toBytes()),
  files.pkcs8(scheme, files.bothForm(privateKey.toSeed(), privateKey.toBytes())),
]);

const { privateKey } = pairs[0];
const jwk = exportKey(privateKey, 'jwk');

/** Returns the key, or nothing if it is refused properly. */
function attempt(input) {
  try {
    return importKey(input);
  } catch (error) {
    if (!isPqSimdError(error)) throw error;
    expect(error.message.length).toBeLessThan(400);
    expect(error.message + error.cause?.message).not.toContain(jwk.priv.slice(0, 12));
  }
}

/** Lists of splices, most of them near the start, where the structure is. */
const edits = (item) =>
  fc.array(
    fc.tuple(
      fc.oneof(fc.nat(30), fc.nat(90), fc.nat(3000)),
      fc.nat(2),
      fc.array(item, { maxLength: 2 }),
    ),
    {
      minLength: 1,
      maxLength: 3,
    },
  );

const edited = (items, splices) =>
  splices.reduce((all, [at, count, added]) => all.toSpliced(at, count, ...added), [...items]);

test('damaged DER is refused, or gives a key whose bytes it holds', () => {
  check(fc.constantFrom(...ders), edits(fc.nat(255)), (der, splices) => {
    const input = Buffer.from(edited(der, splices));
    const key = attempt(input);
    if (key) expect(input.includes(key.toSeed?.() ?? key.toBytes())).toBe(true);
  });
});

test('no flipped bit in the framing of a key goes unnoticed', () => {
  for (const key of pairs.flatMap((pair) => [pair.publicKey, pair.privateKey])) {
    const der = exportKey(key, 'der');
    const framing = der.length - (key.toSeed?.() ?? key.toBytes()).length;
    const read = (bit) => attempt(flipBit(der, bit))?.algorithm === key.algorithm;
    const unnoticed = Array.from({ length: 8 * framing }, (_, bit) => bit).filter(read);
    // That bit turns PKCS #8 into its equally valid version 2.
    expect(unnoticed).toEqual(key.type === 'private' ? [8 * 4] : []);
  }
});

test('arbitrary trees of DER are refused', () => {
  const leaves = fc.oneof(
    fc.constantFrom('020100', '3000', files.identifier(mlKem512)),
    fc.tuple(fc.nat(40), fc.uint8Array()).map((leaf) => files.element(...leaf)),
  );
  const { tree } = fc.letrec((tie) => ({
    tree: fc
      .tuple(fc.constantFrom(0x30, 0x30, 0x04, 0x24, 0xa0), fc.array(tie('node'), { maxLength: 4 }))
      .map(([tag, children]) => files.element(tag, ...children)),
    node: fc.oneof({ maxDepth: 4 }, leaves, tie('tree')),
  }));
  check(tree, (der) => attempt(der) === undefined);
});

test('damaged PEM and JSON are refused, or give a whole key', () => {
  const texts = fc.constantFrom(
    ...[privateKey, privateKey.publicKey].map((key) => exportKey(key, 'pem')),
    JSON.stringify(jwk),
  );
  check(texts, edits(fc.constantFrom(...'-=\\n"{}A+_ \n\0é')), (text, splices) => {
    const key = attempt(edited(text, splices).join(''));
    if (key) expect(key.toBytes()).toHaveLength(mlKem512.sizes[`${key.type}Key`]);
  });
});

test('a JWK with one member replaced is refused, or gives its own key', () => {
  check(fc.constantFrom(...Object.keys(jwk), 'keys'), fc.anything(), (member, value) => {
    const key = attempt({ ...jwk, [member]: value });
    if (key) expect(exportKey(key.publicKey ?? key, 'jwk').pub).toBe(jwk.pub);
  });
});

test('input of the largest size, made to be slow, is refused', () => {
  const fill = (text) => text.repeat(Math.floor(2 ** 20 / text.length));
  let nested = files.sequence();
  while (nested.length < 20_000) nested = files.sequence(nested);
  const begins = ['-----BEGIN ', '-----BEGIN PUBLIC KEY-----'].map(fill);
  const spaces = `-----BEGIN PUBLIC KEY-----=${' '.repeat(2 ** 19)}!-----END PUBLIC KEY-----`;
  for (const input of [...begins, fill('{"a":'), spaces, nested])
    expect(attempt(input)).toBeUndefined();
});

test.for([
  ['base64', BASE64],
  ['base64url', BASE64_URL],
])("%s agrees with Node's, and takes no other character", ([encoding, alphabet]) => {
  check(fc.uint8Array({ maxLength: 70 }), (bytes) => {
    const text = Buffer.from(bytes).toString(encoding);
    expect(encodeBase64(bytes, alphabet)).toBe(text.replaceAll('=', ''));
    expect(decodeBase64(text, alphabet)).toEqual(bytes);
  });
  const characters = Array.from({ length: 2 ** 16 }, (_, code) => String.fromCharCode(code));
  expect(characters.filter((digit) => decodeBase64(`${digit}A`, alphabet))).toHaveLength(64);
});
