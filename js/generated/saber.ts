// Generated from csrc/ by `npm run build:wasm`.
import { WasmModule } from '../runtime/module.js';
import source from '../wasm/saber.js';

export const wasm = /* @__PURE__ */ new WasmModule<
  | 'pqs_declassified'
  | 'pqs_hash_shake256'
  | 'pqs_kem_check_public_key'
  | 'pqs_kem_decapsulate'
  | 'pqs_kem_encapsulate'
  | 'pqs_kem_generate'
  | 'pqs_kem_load_private_key'
>(source);

export const firesaber = {
  module: wasm,
  address: 2236,
  name: 'FireSaber',
  publicKeyBytes: 1312,
  privateKeyBytes: 3040,
  ciphertextBytes: 1472,
  sharedSecretBytes: 32,
  keygenRandomBytes: 96,
  keygenRetryBytes: 0,
  encapsulateRandomBytes: 32,
  publicCacheBytes: 20528,
  privateCacheBytes: 24624,
  workspaceBytes: 58464,
};

export const lightsaber = {
  module: wasm,
  address: 2084,
  name: 'LightSaber',
  publicKeyBytes: 672,
  privateKeyBytes: 1568,
  ciphertextBytes: 736,
  sharedSecretBytes: 32,
  keygenRandomBytes: 96,
  keygenRetryBytes: 0,
  encapsulateRandomBytes: 32,
  publicCacheBytes: 6192,
  privateCacheBytes: 8240,
  workspaceBytes: 42080,
};

export const saber = {
  module: wasm,
  address: 2160,
  name: 'Saber',
  publicKeyBytes: 992,
  privateKeyBytes: 2304,
  ciphertextBytes: 1088,
  sharedSecretBytes: 32,
  keygenRandomBytes: 96,
  keygenRetryBytes: 0,
  encapsulateRandomBytes: 32,
  publicCacheBytes: 12336,
  privateCacheBytes: 15408,
  workspaceBytes: 49248,
};
