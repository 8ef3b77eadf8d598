import { WasmModule } from '../runtime/module.js';
import type { SignatureFunctions } from '../signature/engine.js';
import { signatureScheme } from '../signature/scheme.js';
import type { SignatureScheme } from '../signature/types.js';
import source from '../wasm/mldsa.js';

const wasm = /* @__PURE__ */ new WasmModule<SignatureFunctions>(source);

/** ML-DSA and Dilithium share one module. */
export function mlDsaFamily(
  name: string,
  publicKey: number,
  privateKey: number,
  signature: number,
): SignatureScheme {
  return signatureScheme({
    name,
    module: wasm,
    sizes: { publicKey, privateKey, signature, seed: 32 },
  });
}
