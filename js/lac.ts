import type { KemFunctions } from './kem/engine.js';
import { kem } from './kem/scheme.js';
import type { Kem, KemSizes } from './kem/types.js';
import { WasmModule } from './runtime/module.js';
import source from './wasm/lac.js';

export * from './kem/public.js';

const wasm = /* @__PURE__ */ new WasmModule<KemFunctions>(source);

const lac = (level: number, sizes: KemSizes): Kem =>
  kem({
    name: `LAC-${level}`,
    module: wasm,
    sizes,
    publicKeyOffset: sizes.privateKey - sizes.publicKey,
  });

/** LAC-128 (v3a). For research: no standard has adopted LAC. */
export const lac128 = /* @__PURE__ */ lac(128, {
  publicKey: 544,
  privateKey: 1056,
  ciphertext: 704,
  sharedSecret: 16,
});
/** LAC-192 (v3a). For research: no standard has adopted LAC. */
export const lac192 = /* @__PURE__ */ lac(192, {
  publicKey: 1056,
  privateKey: 1568,
  ciphertext: 1352,
  sharedSecret: 32,
});
/** LAC-256 (v3a). For research: no standard has adopted LAC. */
export const lac256 = /* @__PURE__ */ lac(256, {
  publicKey: 1056,
  privateKey: 1824,
  ciphertext: 1464,
  sharedSecret: 32,
});
