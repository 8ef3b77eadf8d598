// Generated from csrc/ by `npm run build:wasm`.
import { WasmModule } from '../runtime/module.js';
import source from '../wasm/lac.js';

export const wasm = /* @__PURE__ */ new WasmModule<
  | 'pqs_declassified'
  | 'pqs_hash_sha512'
  | 'pqs_kem_check_public_key'
  | 'pqs_kem_decapsulate'
  | 'pqs_kem_encapsulate'
  | 'pqs_kem_generate'
  | 'pqs_kem_load_private_key'
>(source);

export const lac128 = {
  module: wasm,
  address: 4136,
  name: 'LAC-128',
  publicKeyBytes: 544,
  privateKeyBytes: 1056,
  ciphertextBytes: 704,
  sharedSecretBytes: 16,
  keygenRandomBytes: 32,
  keygenRetryBytes: 0,
  encapsulateRandomBytes: 16,
  publicCacheBytes: 10256,
  privateCacheBytes: 15376,
  workspaceBytes: 51888,
};

export const lac192 = {
  module: wasm,
  address: 4216,
  name: 'LAC-192',
  publicKeyBytes: 1056,
  privateKeyBytes: 1568,
  ciphertextBytes: 1352,
  sharedSecretBytes: 32,
  keygenRandomBytes: 32,
  keygenRetryBytes: 0,
  encapsulateRandomBytes: 32,
  publicCacheBytes: 10256,
  privateCacheBytes: 15376,
  workspaceBytes: 51888,
};

export const lac256 = {
  module: wasm,
  address: 4296,
  name: 'LAC-256',
  publicKeyBytes: 1056,
  privateKeyBytes: 1824,
  ciphertextBytes: 1464,
  sharedSecretBytes: 32,
  keygenRandomBytes: 32,
  keygenRetryBytes: 0,
  encapsulateRandomBytes: 32,
  publicCacheBytes: 10256,
  privateCacheBytes: 15376,
  workspaceBytes: 51888,
};
