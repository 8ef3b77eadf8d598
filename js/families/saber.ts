import type { KemFunctions } from '../kem/engine.js';
import { kem } from '../kem/scheme.js';
import type { Kem } from '../kem/types.js';
import { WasmModule } from '../runtime/module.js';
import source from '../wasm/saber.js';

const wasm = /* @__PURE__ */ new WasmModule<KemFunctions>(source);

const SHAPES = {
  LightSaber: { l: 2, ciphertext: 736 },
  Saber: { l: 3, ciphertext: 1088 },
  FireSaber: { l: 4, ciphertext: 1472 },
};

export function saberFamily(name: keyof typeof SHAPES): Kem {
  const { l, ciphertext } = SHAPES[name];
  const secret = 416 * l;
  const publicKey = 320 * l + 32;
  return kem({
    name,
    module: wasm,
    sizes: { publicKey, privateKey: secret + publicKey + 64, ciphertext, sharedSecret: 32 },
    publicKeyOffset: secret,
  });
}
