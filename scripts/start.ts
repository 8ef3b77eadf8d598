// Runs each scheme once, checks the result, and prints its sizes and times.
import assert from 'node:assert/strict';
import * as root from 'pq-simd';
import type { AnyKem } from '../bench/kem.js';
import { measure, QUICK_EFFORT } from '../bench/measure.js';
import { formatTime, table } from '../bench/table.js';

async function exchange(scheme: AnyKem): Promise<string[]> {
  const { publicKey, privateKey } = scheme.generateKeyPair();
  const wire = publicKey.toBytes();
  const { ciphertext, sharedSecret } = scheme.importPublicKey(wire).encapsulate();
  assert.deepEqual(privateKey.decapsulate(ciphertext), sharedSecret);

  const times = await measure(
    [
      () => scheme.generateKeyPair(),
      () => scheme.importPublicKey(wire).encapsulate(),
      () => privateKey.decapsulate(ciphertext),
    ],
    QUICK_EFFORT,
  );
  return [
    scheme.name,
    ...[wire, privateKey.toBytes(), ciphertext].map(({ length }) => String(length)),
    ...times.map(formatTime),
  ];
}

const kems = Object.values<unknown>(root).filter(
  (value): value is AnyKem => (value as Partial<AnyKem>).sizes?.ciphertext !== undefined,
);

console.log('Exchanging a secret with each KEM. Sizes are in bytes and times in µs.\n');
const rows = [
  ['KEM', 'public key', 'private key', 'ciphertext', 'keygen', 'encapsulate', 'decapsulate'],
];
for (const scheme of kems) rows.push(await exchange(scheme));
console.log(table(rows));
