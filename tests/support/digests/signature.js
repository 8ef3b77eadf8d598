// As kem.js, for signatures.
import { sha256 } from '@noble/hashes/sha2.js';
import { shake128 } from '@noble/hashes/sha3.js';
import { concat, fixedRandom, flipBit, seededRandom, toHex } from '../bytes.js';
import { digestRecords, masterGenerator, nistGenerator } from './nist.js';

const DETERMINISTIC = { deterministic: true };

function signAndVerify({ publicKey, privateKey }, message, options) {
  const signature = privateKey.sign(message, options);
  if (!publicKey.verify(signature, message)) throw new Error('A signature was refused.');
  return signature;
}

export function nistRecord({ scheme, nistCalls }, variant, { count, seed, msg }) {
  const { keygen, sign } = nistCalls[variant];
  const generate = nistGenerator(seed);
  const draw = (sizes) => ({ random: fixedRandom(concat(...sizes.map(generate))) });
  const pair = scheme.generateKeyPair(draw(keygen));
  const sm = concat(signAndVerify(pair, msg, sign.length ? draw(sign) : DETERMINISTIC), msg);
  const [pk, sk] = [pair.publicKey.toBytes(), pair.privateKey.toBytes()];
  return { count, seed, mlen: msg.length, msg, pk, sk, smlen: sm.length, sm };
}

export function nist(entry, runs, variant) {
  const master = masterGenerator();
  const record = (_, count) =>
    nistRecord(entry, variant, { count, seed: master(48), msg: master(33 * (count + 1)) });
  return digestRecords(Array.from({ length: runs }, record));
}

export function accumulated({ scheme, vectors, needsRandom }, runs) {
  const hash = sha256.create();
  for (let run = 0; run < runs; run++) {
    const stream = (word) => seededRandom(`public ${vectors} ${run} ${word}`);
    const pair = scheme.generateKeyPair({ random: stream('keygen') });
    const message = stream('message')(37 * run);
    const signature = signAndVerify(
      pair,
      message,
      needsRandom ? { random: stream('sign') } : DETERMINISTIC,
    );
    const altered = flipBit(signature, (1931 * run) % (8 * signature.length));
    if (pair.publicKey.verify(altered, message)) throw new Error('A wrong signature was accepted.');
    hash.update(pair.publicKey.toBytes()).update(pair.privateKey.toBytes()).update(signature);
  }
  return toHex(hash.digest());
}

export function cctv({ scheme }, runs) {
  const inputs = shake128.create();
  const outputs = shake128.create();
  for (let run = 0; run < runs; run++) {
    const pair = scheme.generateKeyPair({ random: (length) => inputs.xof(length) });
    outputs.update(pair.publicKey.toBytes());
    outputs.update(signAndVerify(pair, new Uint8Array(0), DETERMINISTIC));
  }
  return toHex(outputs.xof(32));
}
