import { generateKeyPairSync } from 'node:crypto';
import { exportKey, importKey } from 'pq-simd/formats';
import { kyber768 } from 'pq-simd/kyber';
import { mlDsa44 } from 'pq-simd/ml-dsa';
import { mlKem512, mlKem768 } from 'pq-simd/ml-kem';
import { xWing } from 'pq-simd/x-wing';
import { describe, expect, test } from 'vitest';
import { concat, flipBit, seededRandom } from '../support/bytes.js';
import { pqError } from '../support/errors.js';
import * as files from '../support/key-files.js';

const { element, pem, pkcs8, seedForm, sequence } = files;

const pairOf = (scheme, label = 'a') => scheme.generateKeyPair({ random: seededRandom(label) });
const refuses = (input, ...error) => expect(() => importKey(input)).toThrow(pqError(...error));

const { publicKey, privateKey } = pairOf(mlKem512);
const [publicPem, privatePem] = [publicKey, privateKey].map((key) => exportKey(key, 'pem'));
const jwk = exportKey(privateKey, 'jwk');

describe.for(files.fileSchemes)('$name', (scheme) => {
  const pair = pairOf(scheme);
  const [seed, expanded] = [pair.privateKey.toSeed(), pair.privateKey.toBytes()];
  const publicBytes = pair.publicKey.toBytes();
  const other = pairOf(scheme, 'b');

  test.for(['pem', 'der', 'jwk'])('keys come back from %s', (format) => {
    for (const key of [pair.publicKey, pair.privateKey]) {
      const imported = importKey(exportKey(key, format));
      expect(imported).toMatchObject({ algorithm: scheme.name, type: key.type });
      expect(imported.toBytes()).toEqual(key.toBytes());
      expect(imported.toSeed?.()).toEqual(key.toSeed?.());
    }
  });

  test('a key is written as its seed if that is known, and otherwise expanded', () => {
    const seedless = scheme.importPrivateKey(expanded);
    expect(exportKey(pair.publicKey, 'der')).toEqual(files.spki(scheme, publicBytes));
    expect(exportKey(pair.privateKey, 'der')).toEqual(pkcs8(scheme, seedForm(seed)));
    const expected = pkcs8(scheme, files.expandedForm(expanded));
    expect(exportKey(seedless, 'pem')).toBe(pem('PRIVATE KEY', expected));
    expect(() => exportKey(seedless, 'jwk')).toThrow(pqError('NO_SEED'));
  });

  test('every form is read, and its bytes are left alone', () => {
    for (const [der, expected] of [
      [pkcs8(scheme, files.expandedForm(expanded)), expanded],
      [pkcs8(scheme, files.bothForm(seed, expanded)), expanded],
      [pkcs8(scheme, seedForm(seed), 'a000', element(0x81, '00', publicBytes)), expanded],
      [files.certificate(scheme, publicBytes), publicBytes],
      [files.certificate(scheme, publicBytes, ''), publicBytes],
    ]) {
      const input = der.slice();
      expect(importKey(input.buffer).toBytes()).toEqual(expected);
      expect(input).toEqual(der);
    }
  });

  test('parts that disagree are refused', () => {
    const lastBit = 8 * expanded.length - 1;
    const both = files.bothForm(seed, flipBit(expanded, lastBit));
    refuses(pkcs8(scheme, both), 'INVALID_KEY', 'disagree');
    const alteredSecret = files.expandedForm(flipBit(expanded, 8 * 200));
    refuses(pkcs8(scheme, alteredSecret), 'INVALID_KEY');
    const foreign = element(0x81, '00', other.publicKey.toBytes());
    refuses(pkcs8(scheme, seedForm(seed), foreign), 'INVALID_KEY', 'not its own');
    const mixed = { ...exportKey(pair.privateKey, 'jwk'), ...exportKey(other.publicKey, 'jwk') };
    refuses(mixed, 'INVALID_KEY', 'not its own');
  });
});

test.for(['pem', 'der', 'jwk'])('X-Wing keys come back from %s', (format) => {
  for (const key of Object.values(pairOf(xWing))) {
    expect(importKey(exportKey(key, format), { algorithm: 'X-Wing' })).toEqual(key);
    expect(exportKey(key, 'jwk').alg).toBe('MLKEM768-X25519');
  }
});

describe('PEM', () => {
  const der = exportKey(privateKey, 'der');

  const variantsOf = (clean, key) =>
    Object.entries({
      CRLF: clean.replaceAll('\n', '\r\n'),
      'CR alone': clean.replaceAll('\n', '\r'),
      'a BOM': `\ufeff${clean}`,
      indentation: clean.replace(/^/gm, ' \t\u00a0'),
      'short lines': pem(`${key.type.toUpperCase()} KEY`, exportKey(key, 'der'), 7),
      'one line': clean.replaceAll('\n', ''),
      'escaped line breaks': JSON.stringify(clean.replaceAll('\n', '\r\n')),
      'no padding': clean.replaceAll('=', ''),
      'text around it': `0: Clé -- du serveur\n---\n${clean}\n-- \nSent by mail`,
      'another kind of block': pem('EC PARAMETERS', der) + clean,
      'a bracket first': `{begin of note}\n${clean}`,
    }).map(([name, text]) => [key.type, name, text, key]);

  test.for([...variantsOf(publicPem, publicKey), ...variantsOf(privatePem, privateKey)])(
    'a %s key with %s reads like a clean file, as text and as bytes',
    ([, , text, key]) => {
      for (const input of [text, Buffer.from(text)]) {
        expect(importKey(input).toBytes()).toEqual(key.toBytes());
      }
    },
  );

  test('a chain gives its first key, and other choices are not guessed', () => {
    const [leaf, issuer] = [publicKey, pairOf(mlKem512, 'b').publicKey].map((key) =>
      pem('CERTIFICATE', files.certificate(mlKem512, key.toBytes())),
    );
    expect(importKey(leaf + issuer).toBytes()).toEqual(publicKey.toBytes());
    const bundle = leaf + issuer + privatePem;
    refuses(bundle, 'UNEXPECTED_KEY', 'holds 3 .CERTIFICATE, PRIVATE KEY.*options.type');
    expect(importKey(bundle, { type: 'public' }).toBytes()).toEqual(publicKey.toBytes());
    expect(importKey(bundle, { type: 'private' }).toBytes()).toEqual(privateKey.toBytes());
    refuses(publicPem + publicPem, 'UNEXPECTED_KEY', 'holds 2');
  });

  test('a label must be true, so that no private key passes for a public one', () => {
    refuses(pem('PUBLIC KEY', der), 'MALFORMED_KEY', 'PKCS #8, not SubjectPublicKeyInfo');
  });
});

test('a JWK may come as JSON, in text or bytes', () => {
  const text = `\ufeff ${JSON.stringify(jwk, null, 2)}\n`;
  for (const input of [text, Buffer.from(text)]) {
    expect(importKey(input).toSeed()).toEqual(privateKey.toSeed());
  }
});

describe('the error names the cause', () => {
  const der = exportKey(publicKey, 'der');
  const bits = element(3, '00', publicKey.toBytes());
  const seed = seedForm(privateKey.toSeed());

  test.for([
    ['empty', ' \n'],
    ['empty', new Uint8Array()],
    ['UTF-16.*Save it as UTF-8', Buffer.from(JSON.stringify(jwk), 'utf16le').swap16()],
    ['DER in hex', Buffer.from(der).toString('hex')],
    ['no PEM', 'some other text'],
    ['UTF-16.*Save it as UTF-8', Buffer.from(`\ufeff${publicPem}`, 'utf16le')],
    ['raw bytes', publicKey.toBytes()],
    ['CERTIFICATE REQUEST', pem('CERTIFICATE REQUEST', der)],
    ['END PUBLIC KEY', publicPem.slice(0, -40)],
    ['not base64', publicPem.replace('\n', '\n*')],
    ['not base64', privatePem.replace('\n', '\n*')],
    ['cut short', der.subarray(0, -1)],
    ['other bytes follow', concat(der, der)],
    ['takes none', sequence(files.identifier(mlKem512, '0500'), bits)],
    ['field too many', sequence(files.identifier(mlKem512), bits, '0500')],
    ['whole number', sequence(files.identifier(mlKem512), element(3, '01', publicKey.toBytes()))],
    ['version', sequence('020102', files.identifier(mlKem512), element(4, seed))],
    ['a seed or an expanded key', pkcs8(mlKem512, '0500')],
    ['not JSON', JSON.stringify(jwk).slice(0, -1)],
    ['JWK Set', { keys: [jwk] }],
    ['"alg"', { ...jwk, alg: undefined }],
    ['"pub"', { ...jwk, pub: undefined }],
    ['"priv" is not base64url', { ...jwk, priv: `${jwk.priv}+` }],
  ])('%s', ([message, input]) => refuses(input, 'MALFORMED_KEY', message));

  test('a part of the wrong length', () => {
    refuses(pkcs8(mlDsa44, seed), 'INVALID_LENGTH', 'ML-DSA-44 seed must be 32 bytes, but got 64');
    refuses(files.spki(mlKem768, publicKey.toBytes()), 'INVALID_LENGTH', 'must be 1184');
  });

  const ed25519 = generateKeyPairSync('ed25519');
  const rsa = generateKeyPairSync('rsa', { modulusLength: 1024 });
  const ec = generateKeyPairSync('ec', { namedCurve: 'P-256' });

  test.for(['pem', 'der'])('an encrypted key, in %s', (format) => {
    const options = { type: 'pkcs8', format, cipher: 'aes-256-cbc', passphrase: 'secret' };
    refuses(ed25519.privateKey.export(options), 'ENCRYPTED_KEY', 'encrypted. Decrypt it');
  });

  test.for([
    ['Ed25519', ed25519.privateKey, 'pkcs8'],
    ['RSA', rsa.publicKey, 'spki'],
    ['RSA', rsa.privateKey, 'pkcs1'],
    ['elliptic.curve', ec.publicKey, 'spki'],
    ['EC |elliptic.curve', ec.privateKey, 'sec1'],
  ])("another algorithm's key: %s", ([name, key, type]) => {
    for (const format of ['pem', 'der'])
      refuses(key.export({ type, format }), 'UNSUPPORTED_KEY', name);
    refuses(key.export({ format: 'jwk' }), 'UNSUPPORTED_KEY', 'has the type "(OKP|RSA|EC)"');
  });

  test('another algorithm, in a JWK or on export', () => {
    refuses({ ...jwk, alg: 'Falcon-512' }, 'UNSUPPORTED_KEY', 'Falcon-512');
    const { publicKey: kyber } = kyber768.generateKeyPair();
    expect(() => exportKey(kyber, 'pem')).toThrow(pqError('UNSUPPORTED_KEY', 'Kyber768'));
  });

  test('input over 1 MB', () => {
    const largest = publicPem.padEnd(2 ** 20);
    expect(importKey(largest).type).toBe('public');
    for (const input of [
      `${largest} `,
      Buffer.from(`${largest} `),
      { ...jwk, pub: `${largest} ` },
    ]) {
      refuses(input, 'INVALID_LENGTH', '1 MB');
    }
    refuses(sequence(new Uint8Array(2 ** 17)), 'INVALID_LENGTH', 'DER must be at most');
  });

  test('a key that was not expected', () => {
    const expecting = (options) => () => importKey(privatePem, options);
    expect(expecting({ algorithm: 'ML-DSA-65', type: 'public' })).toThrow(
      pqError('UNEXPECTED_KEY', 'a public ML-DSA-65 key, but got a private ML-KEM-512 key'),
    );
    expect(expecting({ type: 'public' })).toThrow(pqError('UNEXPECTED_KEY'));
    expect(expecting({ algorithm: 'X-Wing' })).toThrow(pqError('UNEXPECTED_KEY'));
    expect(expecting({ algorithm: 'ml-kem' })).toThrow(pqError('INVALID_OPTION', 'ML-KEM-512'));
    expect(expecting({ passphrase: '' })).toThrow(pqError('UNKNOWN_OPTION'));
  });

  test('wrong arguments', () => {
    for (const input of [undefined, null, 1, [], publicKey])
      refuses(input, 'INVALID_TYPE', 'PEM text');
    expect(() => exportKey({ publicKey, privateKey }, 'pem')).toThrow(pqError('INVALID_TYPE'));
    expect(() => exportKey(publicKey)).toThrow(pqError('INVALID_TYPE', 'pem, der, jwk'));
    expect(() => exportKey(publicKey, 'spki')).toThrow(pqError('INVALID_OPTION', 'pem, der, jwk'));
    const destroyed = importKey(privatePem);
    destroyed.destroy();
    expect(() => exportKey(destroyed, 'der')).toThrow(pqError('KEY_DESTROYED'));
  });
});
