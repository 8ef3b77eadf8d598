// Procedures that sum up many runs of a KEM in one digest. They run on every target, and take an
// entry of tests/families/ with a `scheme` of that target.
import { sha256 } from '@noble/hashes/sha2.js';
import { shake128 } from '@noble/hashes/sha3.js';
import {
  concat,
  fixedRandom,
  flipBit,
  OutOfRandomness,
  randomBit,
  seededRandom,
  toHex,
} from '../bytes.js';
import { digestRecords, masterGenerator, nistGenerator } from './nist.js';

function decapsulateTo(expected, privateKey, ciphertext) {
  const secret = privateKey.decapsulate(ciphertext);
  if (toHex(secret) !== toHex(expected)) throw new Error('The two shared secrets differ.');
  return secret;
}

/** The generator's output depends on how calls are cut, so redraws are found by trying. */
export function nistRecord({ scheme, nistCalls }, variant, { count, seed }) {
  const { keygen, redraw, encapsulate } = nistCalls[variant];
  for (let calls = keygen; ; calls = [...redraw, ...calls]) {
    const generate = nistGenerator(seed);
    const draw = (sizes) => ({ random: fixedRandom(concat(...sizes.map(generate))) });
    try {
      const { publicKey, privateKey } = scheme.generateKeyPair(draw(calls));
      const { ciphertext: ct, sharedSecret } = publicKey.encapsulate(draw(encapsulate));
      const ss = decapsulateTo(sharedSecret, privateKey, ct);
      return { count, seed, pk: publicKey.toBytes(), sk: privateKey.toBytes(), ct, ss };
    } catch (error) {
      if (!(error instanceof OutOfRandomness && redraw)) throw error;
    }
  }
}

export function nist(entry, runs, variant) {
  const master = masterGenerator();
  const record = (_, count) => nistRecord(entry, variant, { count, seed: master(48) });
  return digestRecords(Array.from({ length: runs }, record));
}

export function accumulated({ scheme, vectors, rejectionIsUnspecified }, runs) {
  const hash = sha256.create();
  for (let run = 0; run < runs; run++) {
    const stream = (word) => seededRandom(`public ${vectors} ${run} ${word}`);
    const { publicKey, privateKey } = scheme.generateKeyPair({ random: stream('keygen') });
    const { ciphertext, sharedSecret } = publicKey.encapsulate({ random: stream('encapsulate') });
    hash.update(publicKey.toBytes()).update(privateKey.toBytes()).update(ciphertext);
    hash.update(decapsulateTo(sharedSecret, privateKey, ciphertext));
    if (rejectionIsUnspecified) continue;
    hash.update(privateKey.decapsulate(flipBit(ciphertext, randomBit(ciphertext, stream('flip')))));
    hash.update(privateKey.decapsulate(flipBit(ciphertext, 8 * ciphertext.length - 1)));
    hash.update(privateKey.decapsulate(stream('ciphertext')(ciphertext.length)));
  }
  return toHex(hash.digest());
}

export function cctv({ scheme }, runs) {
  const inputs = shake128.create();
  const outputs = shake128.create();
  const random = (length) => inputs.xof(length);
  for (let run = 0; run < runs; run++) {
    const { publicKey, privateKey } = scheme.generateKeyPair({ random });
    const { ciphertext, sharedSecret } = publicKey.encapsulate({ random });
    outputs.update(publicKey.toBytes()).update(ciphertext);
    outputs.update(decapsulateTo(sharedSecret, privateKey, ciphertext));
    outputs.update(privateKey.decapsulate(random(ciphertext.length)));
  }
  return toHex(outputs.xof(32));
}
