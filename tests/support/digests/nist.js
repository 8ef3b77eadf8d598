// The generator and the text format of NIST's known-answer tests.
import { ecb } from '@noble/ciphers/aes.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { fromText, toHex } from '../bytes.js';

/** AES-256 CTR_DRBG without a derivation function. Returns its randombytes(). */
export function nistGenerator(seed) {
  let key = new Uint8Array(32);
  let counter = new Uint8Array(16);

  // The three blocks behind the output become the next state.
  function generate(length, extra) {
    const blocks = new Uint8Array(16 * Math.ceil(length / 16) + 48);
    for (let offset = 0; offset < blocks.length; offset += 16) {
      let digit = 15;
      while (digit >= 0 && counter[digit]++ === 255) digit--;
      blocks.set(counter, offset);
    }
    const stream = ecb(key, { disablePadding: true }).encrypt(blocks);
    const state = stream.subarray(-48).map((byte, index) => byte ^ (extra?.[index] ?? 0));
    [key, counter] = [state.slice(0, 32), state.slice(32)];
    return stream.subarray(0, length);
  }

  generate(0, seed);
  return (length) => generate(length);
}

export const masterGenerator = () => nistGenerator(Uint8Array.from({ length: 48 }, (_, i) => i));

/** A record's values as they stand in a response file. */
export const formatRecord = (record) =>
  Object.fromEntries(
    Object.entries(record).map(([name, value]) => [
      name,
      typeof value === 'number' ? String(value) : toHex(value).toUpperCase(),
    ]),
  );

export function digestRecords(records) {
  const lines = (record) =>
    Object.entries(formatRecord(record))
      .map(([name, value]) => `${name} = ${value}\n`)
      .join('');
  return toHex(sha256(fromText(records.map(lines).join('\n'))));
}
