// Every call of <pq_simd/kem.h>, in each way that it can go.
import { expect } from 'vitest';
import {
  PQS_KEM_FIELDS,
  PQS_OK as OK,
  PQS_RETRY as RETRY,
} from '../../../js/generated/interface.ts';
import { flipBit } from '../../support/bytes.js';
import { buffersFor, readSizes } from './buffers.js';

export function exercise(target, entry) {
  const sizes = readSizes(target, PQS_KEM_FIELDS);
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
  const loadedCache = output(sizes.privateCache);
  for (const cache of [0, loadedCache, loadedCache]) {
    expect(call('load_private_key', output(sizes.publicKey), key, cache)).toBe(OK);
  }

  // Without a cache, filling one, and reading it.
  const publicCache = known(new Uint8Array(sizes.publicCache));
  const privateCache = output(sizes.privateCache);
  const [ciphertext, sent] = [output(sizes.ciphertext), output(sizes.sharedSecret)];
  for (const cache of [0, publicCache, publicCache]) {
    call('encapsulate', ciphertext, sent, publicKey, cache, random(sizes.encapsulateRandom));
    expectSecret(sent);
  }
  if (target.hasExport?.('pqs_mlkem_extend_cache')) {
    const extended = output(sizes.privateCache);
    extended.bytes.set(publicCache.bytes);
    expect(target.call('pqs_mlkem_extend_cache', target.record, extended, key)).toBe(1);
  }
  if (target.hasExport?.('pqs_mlkem_generate_cached')) {
    const made = [
      output(sizes.publicKey),
      output(sizes.privateKey),
      random(sizes.keygenRandom),
      output(sizes.privateCache),
    ];
    expect(
      target.call('pqs_mlkem_generate_cached', target.record, ...made, workspace(sizes.workspace)),
    ).toBe(OK);
    expectSecret(made[3]);
  }
  for (const [bytes, cache] of [
    [ciphertext.bytes, 0],
    [flipBit(ciphertext.bytes, 0), privateCache],
    [ciphertext.bytes, privateCache],
    [ciphertext.bytes, loadedCache],
  ]) {
    const received = output(sizes.sharedSecret);
    call('decapsulate', received, known(bytes), key, cache);
    expectSecret(received);
    expect(Buffer.compare(received.bytes, sent.bytes) === 0).toBe(bytes === ciphertext.bytes);
  }
}
