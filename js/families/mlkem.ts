import type { KemFunctions } from '../kem/engine.js';
import { seededKem } from '../kem/scheme.js';
import type { SeededKem } from '../kem/types.js';
import { WasmModule } from '../runtime/module.js';
import source from '../wasm/mlkem.js';

export const wasm = /* @__PURE__ */ new WasmModule<KemFunctions>(source);

const SHAPES = {
  512: { k: 2, ciphertext: 768 },
  768: { k: 3, ciphertext: 1088 },
  1024: { k: 4, ciphertext: 1568 },
};

/** ML-KEM and Kyber have the same sizes and key layout. */
export function mlKemFamily(prefix: 'ML-KEM-' | 'Kyber', size: keyof typeof SHAPES): SeededKem {
  const { k, ciphertext } = SHAPES[size];
  const vector = 384 * k;
  return seededKem({
    name: `${prefix}${size}`,
    module: wasm,
    sizes: {
      publicKey: vector + 32,
      privateKey: 2 * vector + 96,
      ciphertext,
      sharedSecret: 32,
      seed: 64,
    },
    publicKeyOffset: vector,
  });
}
