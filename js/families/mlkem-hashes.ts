// csrc/mlkem/hybrid.h. Few runtimes have SHA-3 in WebCrypto, and the ML-KEM module holds it anyway.
import type { Bytes } from '../inputs.js';
import { wasm } from './mlkem.js';

type HashName = `pqs_hybrid_${'sha3_256' | 'shake256'}`;
type HashFunctions = Record<HashName, (...parameters: number[]) => void>;

/** Hashes the parts as one message, which must fit the module's fixed memory. */
function hash(name: HashName, length: number, parts: readonly Uint8Array[]): Bytes {
  return wasm.call((frame) => {
    const output = frame.reserve(length);
    const inputLength = parts.reduce((total, part) => total + part.length, 0);
    const input = frame.reserve(inputLength);
    let address = input;
    for (const part of parts) {
      frame.write(address, part);
      address += part.length;
    }
    (frame.functions as unknown as HashFunctions)[name](output, length, input, inputLength);
    return frame.read(output, length);
  });
}

export const sha3_256 = (...parts: Uint8Array[]): Bytes => hash('pqs_hybrid_sha3_256', 32, parts);

export const shake256 = (length: number, ...parts: Uint8Array[]): Bytes =>
  hash('pqs_hybrid_shake256', length, parts);
