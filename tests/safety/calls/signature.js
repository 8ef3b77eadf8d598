// Every call of <pq_simd/signature.h> that takes a workspace, in each way that it can go.
import { expect } from 'vitest';
import { PQS_OK as OK, PQS_SIGNATURE_FIELDS } from '../../../js/generated/interface.ts';
import { buffersFor, readSizes } from './buffers.js';

export function exercise(target, entry) {
  const sizes = readSizes(target, PQS_SIGNATURE_FIELDS);
  const { known, output, random, privateKey, workspace, expectSecret } = buffersFor(target, entry);
  const call = (name, ...parameters) =>
    target.call(`pqs_signature_${name}`, target.record, ...parameters, workspace(sizes.workspace));

  const keys = [output(sizes.publicKey), output(sizes.privateKey)];
  call('generate', ...keys, random(sizes.keygenRandom));
  expectSecret(keys[1]);
  const key = privateKey(keys[1].bytes, keys[0].bytes);

  if (target.hasExport?.('pqs_mldsa_generate_cached')) {
    const made = [
      output(sizes.publicKey),
      output(sizes.privateKey),
      random(sizes.keygenRandom),
      output(sizes.privateCache),
    ];
    target.call('pqs_mldsa_generate_cached', target.record, ...made, workspace(sizes.workspace));
    expectSecret(made[1]);
  }

  const [checkedCache, signedCache] = [output(sizes.privateCache), output(sizes.privateCache)];
  for (const cache of [0, checkedCache]) {
    expect(call('check_private_key', output(sizes.publicKey), key, cache)).toBe(OK);
  }

  // Most signatures take several attempts, so these also go through the rejections.
  const message = (byte) => [known(new Uint8Array(200).fill(byte)), 200, 0, 0, 0];
  const hedge = () => random(sizes.signRandom);
  const uses = [
    [0, hedge()],
    [checkedCache, entry.needsRandom ? hedge() : 0],
    // SLH-DSA has no rejections, and its signatures take long.
    ...(entry.subpath === 'slh-dsa'
      ? []
      : [
          [signedCache, hedge()],
          [signedCache, hedge()],
        ]),
  ];
  for (const [index, [cache, randomness]] of uses.entries()) {
    const signature = output(sizes.signature);
    expect(call('sign', signature, message(index), key, cache, randomness)).toBe(OK);
    // Falcon marks its whole signature as public, since encoding it takes a time that varies.
    expectSecret(entry.subpath === 'falcon' ? checkedCache : signature);
    expect(call('verify', known(signature.bytes), message(index), known(keys[0].bytes), 0)).toBe(
      OK,
    );
  }
}
