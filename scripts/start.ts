// Runs each scheme once, checks the result, and prints its sizes and times.
import assert from 'node:assert/strict';
import * as root from 'pq-simd';
import * as lac from 'pq-simd/lac';
import type { AnyKem } from '../harness/kem/peer.js';
import { measure, QUICK_EFFORT } from '../harness/measure.js';
import type { Operation } from '../harness/suite.js';
import { formatTime, table } from '../harness/table.js';

// The root has every scheme but LAC.
const schemesWith = (size: string): unknown[] =>
  Object.values<unknown>({ ...root, ...lac }).filter(
    (value) => size in ((value as { sizes?: object }).sizes ?? {}),
  );

// A call that takes this long needs neither a warm-up nor a repeat.
const SLOW_CALL_MS = 40;

async function time(operation: Operation): Promise<number> {
  const start = performance.now();
  operation(0);
  const elapsed = performance.now() - start;
  if (elapsed > SLOW_CALL_MS) return 1000 * elapsed;
  const [median = NaN] = await measure([operation], QUICK_EFFORT);
  return median;
}

async function row(name: string, encodings: Uint8Array[], timed: Operation[]): Promise<string[]> {
  const times = [];
  for (const operation of timed) times.push(await time(operation));
  return [name, ...encodings.map(({ length }) => String(length)), ...times.map(formatTime)];
}

function exchange(scheme: AnyKem): Promise<string[]> {
  const { publicKey, privateKey } = scheme.generateKeyPair();
  const wire = publicKey.toBytes();
  const { ciphertext, sharedSecret } = scheme.importPublicKey(wire).encapsulate();
  assert.deepEqual(privateKey.decapsulate(ciphertext), sharedSecret);
  return row(
    scheme.name,
    [wire, privateKey.toBytes(), ciphertext],
    [
      () => scheme.generateKeyPair(),
      () => scheme.importPublicKey(wire).encapsulate(),
      () => privateKey.decapsulate(ciphertext),
    ],
  );
}

function sign(scheme: root.SignatureScheme): Promise<string[]> {
  const { publicKey, privateKey } = scheme.generateKeyPair();
  const wire = publicKey.toBytes();
  const message = new TextEncoder().encode('Hello from pq-simd');
  const signature = privateKey.sign(message);
  const verify = (bytes: Uint8Array): boolean =>
    scheme.importPublicKey(wire).verify(signature, bytes);
  assert.ok(verify(message) && !verify(message.subarray(1)));
  return row(
    scheme.name,
    [wire, privateKey.toBytes(), signature],
    [() => scheme.generateKeyPair(), () => privateKey.sign(message), () => verify(message)],
  );
}

const KEY_COLUMNS = ['public key', 'private key'];

console.log('Sizes are in bytes and times in µs. A public key is imported for each use.\n');
console.log('Exchanging a secret with each KEM.\n');
const kems = [['KEM', ...KEY_COLUMNS, 'ciphertext', 'keygen', 'encapsulate', 'decapsulate']];
for (const scheme of schemesWith('ciphertext')) kems.push(await exchange(scheme as AnyKem));
console.log(table(kems));

console.log('\nSigning a message with each signature scheme.\n');
const signers = [['Scheme', ...KEY_COLUMNS, 'signature', 'keygen', 'sign', 'verify']];
for (const scheme of schemesWith('signature'))
  signers.push(await sign(scheme as root.SignatureScheme));
console.log(table(signers));
