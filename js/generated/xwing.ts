// Generated from csrc/ by `npm run build:wasm`.
import { WasmModule } from '../runtime/module.js';
import source from '../wasm/xwing.js';

export const wasm = /* @__PURE__ */ new WasmModule<
  | 'pqs_declassified'
  | 'pqs_hash_shake256'
  | 'pqs_kem_check_public_key'
  | 'pqs_kem_decapsulate'
  | 'pqs_kem_encapsulate'
  | 'pqs_kem_generate'
  | 'pqs_kem_load_private_key'
>(source);

export const xwing = {
  module: wasm,
  address: 2084,
  name: 'X-Wing',
  publicKeyBytes: 1216,
  privateKeyBytes: 32,
  ciphertextBytes: 1120,
  sharedSecretBytes: 32,
  keygenRandomBytes: 32,
  keygenRetryBytes: 0,
  encapsulateRandomBytes: 64,
  publicCacheBytes: 11728,
  privateCacheBytes: 9008,
  workspaceBytes: 30992,
};
