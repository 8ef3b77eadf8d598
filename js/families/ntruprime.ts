import type { KemFunctions } from '../kem/engine.js';
import { kem } from '../kem/scheme.js';
import type { Kem } from '../kem/types.js';
import { WasmModule } from '../runtime/module.js';
import source from '../wasm/ntruprime.js';

const wasm = /* @__PURE__ */ new WasmModule<KemFunctions>(source);

/** The bytes of a polynomial: in full, rounded, and with small coefficients. */
const ENCODINGS = {
  653: { full: 994, rounded: 865, small: 164 },
  761: { full: 1158, rounded: 1007, small: 191 },
  857: { full: 1322, rounded: 1152, small: 215 },
  953: { full: 1505, rounded: 1317, small: 239 },
  1013: { full: 1623, rounded: 1423, small: 254 },
  1277: { full: 2067, rounded: 1815, small: 320 },
};

type Size = keyof typeof ENCODINGS;

/** A private key is the core's key, the public key, rho and a hash. */
function ntruPrime(
  name: string,
  bytes: Record<'coreKey' | 'publicKey' | 'rho' | 'ciphertext', number>,
): Kem {
  const { coreKey, publicKey, rho, ciphertext } = bytes;
  return kem({
    name,
    module: wasm,
    sizes: { publicKey, privateKey: coreKey + publicKey + rho + 32, ciphertext, sharedSecret: 32 },
    publicKeyOffset: coreKey,
  });
}

export function streamlined(p: Size): Kem {
  const { full, rounded, small } = ENCODINGS[p];
  return ntruPrime(`sntrup${p}`, {
    coreKey: 2 * small,
    publicKey: full,
    rho: small,
    ciphertext: rounded + 32,
  });
}

export function lprime(p: Size): Kem {
  const { rounded, small } = ENCODINGS[p];
  return ntruPrime(`ntrulpr${p}`, {
    coreKey: small,
    publicKey: 32 + rounded,
    rho: 32,
    ciphertext: rounded + 128 + 32,
  });
}
