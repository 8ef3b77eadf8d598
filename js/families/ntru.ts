import type { KemFunctions } from '../kem/engine.js';
import { bareKem } from '../kem/scheme.js';
import type { BareKemPrivateKey, Kem } from '../kem/types.js';
import { WasmModule } from '../runtime/module.js';
import source from '../wasm/ntru.js';

const wasm = /* @__PURE__ */ new WasmModule<KemFunctions>(source);

export function ntruFamily(name: string, n: number, logQ: number): Kem<BareKemPrivateKey> {
  const polynomial = Math.ceil(((n - 1) * logQ) / 8);
  const ternary = Math.ceil((n - 1) / 5);
  return bareKem({
    name,
    module: wasm,
    sizes: {
      publicKey: polynomial,
      privateKey: 2 * ternary + polynomial + 32,
      ciphertext: polynomial,
      sharedSecret: 32,
    },
  });
}
