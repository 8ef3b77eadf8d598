// Generated from csrc/ by `npm run build:wasm`.
import { WasmModule } from '../runtime/module.js';
import source from '../wasm/ntru.js';

export const wasm = /* @__PURE__ */ new WasmModule<
  | 'pqs_declassified'
  | 'pqs_hash_shake256'
  | 'pqs_kem_check_public_key'
  | 'pqs_kem_decapsulate'
  | 'pqs_kem_encapsulate'
  | 'pqs_kem_generate'
  | 'pqs_kem_load_private_key'
>(source);

export const ntruhps2048509 = {
  module: wasm,
  address: 2124,
  name: 'ntruhps2048509',
  publicKeyBytes: 699,
  privateKeyBytes: 935,
  ciphertextBytes: 699,
  sharedSecretBytes: 32,
  keygenRandomBytes: 2445,
  keygenRetryBytes: 0,
  encapsulateRandomBytes: 2413,
  publicCacheBytes: 4112,
  privateCacheBytes: 12304,
  workspaceBytes: 30832,
};

export const ntruhps2048677 = {
  module: wasm,
  address: 2204,
  name: 'ntruhps2048677',
  publicKeyBytes: 930,
  privateKeyBytes: 1234,
  ciphertextBytes: 930,
  sharedSecretBytes: 32,
  keygenRandomBytes: 3243,
  keygenRetryBytes: 0,
  encapsulateRandomBytes: 3211,
  publicCacheBytes: 5648,
  privateCacheBytes: 16912,
  workspaceBytes: 40336,
};

export const ntruhps4096821 = {
  module: wasm,
  address: 2284,
  name: 'ntruhps4096821',
  publicKeyBytes: 1230,
  privateKeyBytes: 1590,
  ciphertextBytes: 1230,
  sharedSecretBytes: 32,
  keygenRandomBytes: 3927,
  keygenRetryBytes: 0,
  encapsulateRandomBytes: 3895,
  publicCacheBytes: 6672,
  privateCacheBytes: 19984,
  workspaceBytes: 46672,
};

export const ntruhrss701 = {
  module: wasm,
  address: 2364,
  name: 'ntruhrss701',
  publicKeyBytes: 1138,
  privateKeyBytes: 1450,
  ciphertextBytes: 1138,
  sharedSecretBytes: 32,
  keygenRandomBytes: 1432,
  keygenRetryBytes: 0,
  encapsulateRandomBytes: 1400,
  publicCacheBytes: 5648,
  privateCacheBytes: 16912,
  workspaceBytes: 40336,
};
