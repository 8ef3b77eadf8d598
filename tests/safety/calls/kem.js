// Every call of <pq_simd/kem.h>, in each way that it can go.
import { expect } from 'vitest';
import { flipBit } from '../../support/bytes.js';
import { buffersFor, readSizes } from './buffers.js';

const [OK, RETRY] = [0, 1];

export function exercise(target, entry) {
  const sizes = readSizes(target, [
    'publicKey',
    'privateKey',
    'ciphertext',
    'sharedSecret',
    'keygenRandom',
    'keygenRetry',
    'encapsulateRandom',
    'publicCache',
    'privateCache',
    'workspace',
  ]);
  const { known, output, random, privateKey, workspace, expectSecret } = buffersFor(target, entry);
  const call = (name, ...parameters) =>
    target.call(`pqs_kem_${name}`, target.record, ...parameters, workspace(sizes.workspace));

  function generate() {
    const keys = [output(sizes.publicKey), output(sizes.privateKey)];
    if (call('generate', ...keys, random(sizes.keygenRandom)) === RETRY) return generate();
    expectSecret(keys[1]);
    return keys.map(({ bytes }) => bytes);
  }
  const [publicBytes, privateBytes] = generate();
  const [publicKey, key] = [known(publicBytes), privateKey(privateBytes, publicBytes)];

  expect(call('check_public_key', publicKey)).toBe(OK);
  expect(call('check_private_key', key)).toBe(OK);

  // Without a cache, filling one, and reading it.
  const publicCache = known(new Uint8Array(sizes.publicCache));
  const privateCache = output(sizes.privateCache);
  const [ciphertext, sent] = [output(sizes.ciphertext), output(sizes.sharedSecret)];
  for (const cache of [0, publicCache, publicCache]) {
    call('encapsulate', ciphertext, sent, publicKey, cache, random(sizes.encapsulateRandom));
    expectSecret(sent);
  }
  for (const [bytes, cache] of [
    [ciphertext.bytes, 0],
    [flipBit(ciphertext.bytes, 0), privateCache],
    [ciphertext.bytes, privateCache],
  ]) {
    const received = output(sizes.sharedSecret);
    call('decapsulate', received, known(bytes), key, cache);
    expectSecret(received);
    expect(Buffer.compare(received.bytes, sent.bytes) === 0).toBe(bytes === ciphertext.bytes);
  }
}
