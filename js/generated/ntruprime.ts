// Generated from csrc/ by `npm run build:wasm`.
import { WasmModule } from '../runtime/module.js';
import source from '../wasm/ntruprime.js';

export const wasm = /* @__PURE__ */ new WasmModule<
  | 'pqs_declassified'
  | 'pqs_hash_sha512'
  | 'pqs_kem_check_public_key'
  | 'pqs_kem_decapsulate'
  | 'pqs_kem_encapsulate'
  | 'pqs_kem_generate'
  | 'pqs_kem_load_private_key'
>(source);

export const ntrulpr1013 = {
  module: wasm,
  address: 5044,
  name: 'ntrulpr1013',
  publicKeyBytes: 1455,
  privateKeyBytes: 1773,
  ciphertextBytes: 1583,
  sharedSecretBytes: 32,
  keygenRandomBytes: 4116,
  keygenRetryBytes: 0,
  encapsulateRandomBytes: 32,
  publicCacheBytes: 21200,
  privateCacheBytes: 27536,
  workspaceBytes: 67920,
};

export const ntrulpr1277 = {
  module: wasm,
  address: 5124,
  name: 'ntrulpr1277',
  publicKeyBytes: 1847,
  privateKeyBytes: 2231,
  ciphertextBytes: 1975,
  sharedSecretBytes: 32,
  keygenRandomBytes: 5172,
  keygenRetryBytes: 0,
  encapsulateRandomBytes: 32,
  publicCacheBytes: 26960,
  privateCacheBytes: 35024,
  workspaceBytes: 75408,
};

export const ntrulpr653 = {
  module: wasm,
  address: 4724,
  name: 'ntrulpr653',
  publicKeyBytes: 897,
  privateKeyBytes: 1125,
  ciphertextBytes: 1025,
  sharedSecretBytes: 32,
  keygenRandomBytes: 2676,
  keygenRetryBytes: 0,
  encapsulateRandomBytes: 32,
  publicCacheBytes: 13520,
  privateCacheBytes: 17552,
  workspaceBytes: 57936,
};

export const ntrulpr761 = {
  module: wasm,
  address: 4804,
  name: 'ntrulpr761',
  publicKeyBytes: 1039,
  privateKeyBytes: 1294,
  ciphertextBytes: 1167,
  sharedSecretBytes: 32,
  keygenRandomBytes: 3108,
  keygenRetryBytes: 0,
  encapsulateRandomBytes: 32,
  publicCacheBytes: 15440,
  privateCacheBytes: 20048,
  workspaceBytes: 60432,
};

export const ntrulpr857 = {
  module: wasm,
  address: 4884,
  name: 'ntrulpr857',
  publicKeyBytes: 1184,
  privateKeyBytes: 1463,
  ciphertextBytes: 1312,
  sharedSecretBytes: 32,
  keygenRandomBytes: 3492,
  keygenRetryBytes: 0,
  encapsulateRandomBytes: 32,
  publicCacheBytes: 17360,
  privateCacheBytes: 22544,
  workspaceBytes: 62928,
};

export const ntrulpr953 = {
  module: wasm,
  address: 4964,
  name: 'ntrulpr953',
  publicKeyBytes: 1349,
  privateKeyBytes: 1652,
  ciphertextBytes: 1477,
  sharedSecretBytes: 32,
  keygenRandomBytes: 3876,
  keygenRetryBytes: 0,
  encapsulateRandomBytes: 32,
  publicCacheBytes: 19280,
  privateCacheBytes: 25040,
  workspaceBytes: 65424,
};

export const sntrup1013 = {
  module: wasm,
  address: 4564,
  name: 'sntrup1013',
  publicKeyBytes: 1623,
  privateKeyBytes: 2417,
  ciphertextBytes: 1455,
  sharedSecretBytes: 32,
  keygenRandomBytes: 8358,
  keygenRetryBytes: 4052,
  encapsulateRandomBytes: 4052,
  publicCacheBytes: 10640,
  privateCacheBytes: 27536,
  workspaceBytes: 67920,
};

export const sntrup1277 = {
  module: wasm,
  address: 4644,
  name: 'sntrup1277',
  publicKeyBytes: 2067,
  privateKeyBytes: 3059,
  ciphertextBytes: 1847,
  sharedSecretBytes: 32,
  keygenRandomBytes: 10536,
  keygenRetryBytes: 5108,
  encapsulateRandomBytes: 5108,
  publicCacheBytes: 13520,
  privateCacheBytes: 35024,
  workspaceBytes: 75408,
};

export const sntrup653 = {
  module: wasm,
  address: 4244,
  name: 'sntrup653',
  publicKeyBytes: 994,
  privateKeyBytes: 1518,
  ciphertextBytes: 897,
  sharedSecretBytes: 32,
  keygenRandomBytes: 5388,
  keygenRetryBytes: 2612,
  encapsulateRandomBytes: 2612,
  publicCacheBytes: 6800,
  privateCacheBytes: 17552,
  workspaceBytes: 57936,
};

export const sntrup761 = {
  module: wasm,
  address: 4324,
  name: 'sntrup761',
  publicKeyBytes: 1158,
  privateKeyBytes: 1763,
  ciphertextBytes: 1039,
  sharedSecretBytes: 32,
  keygenRandomBytes: 6279,
  keygenRetryBytes: 3044,
  encapsulateRandomBytes: 3044,
  publicCacheBytes: 7760,
  privateCacheBytes: 20048,
  workspaceBytes: 60432,
};

export const sntrup857 = {
  module: wasm,
  address: 4404,
  name: 'sntrup857',
  publicKeyBytes: 1322,
  privateKeyBytes: 1999,
  ciphertextBytes: 1184,
  sharedSecretBytes: 32,
  keygenRandomBytes: 7071,
  keygenRetryBytes: 3428,
  encapsulateRandomBytes: 3428,
  publicCacheBytes: 8720,
  privateCacheBytes: 22544,
  workspaceBytes: 62928,
};

export const sntrup953 = {
  module: wasm,
  address: 4484,
  name: 'sntrup953',
  publicKeyBytes: 1505,
  privateKeyBytes: 2254,
  ciphertextBytes: 1349,
  sharedSecretBytes: 32,
  keygenRandomBytes: 7863,
  keygenRetryBytes: 3812,
  encapsulateRandomBytes: 3812,
  publicCacheBytes: 9680,
  privateCacheBytes: 25040,
  workspaceBytes: 65424,
};
