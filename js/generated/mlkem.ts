// Generated from csrc/ by `npm run build:wasm`.
import { WasmModule } from '../runtime/module.js';
import source from '../wasm/mlkem.js';

export const wasm = /* @__PURE__ */ new WasmModule<
  | 'pqs_declassified'
  | 'pqs_hash_sha3_256'
  | 'pqs_hash_shake256'
  | 'pqs_kem_check_public_key'
  | 'pqs_kem_decapsulate'
  | 'pqs_kem_encapsulate'
  | 'pqs_kem_generate'
  | 'pqs_kem_load_private_key'
  | 'pqs_mlkem_extend_cache'
  | 'pqs_mlkem_generate_cached'
>(source);

export const kyber1024 = {
  module: wasm,
  address: 8240,
  name: 'Kyber1024',
  publicKeyBytes: 1568,
  privateKeyBytes: 3168,
  ciphertextBytes: 1568,
  sharedSecretBytes: 32,
  keygenRandomBytes: 64,
  keygenRetryBytes: 0,
  encapsulateRandomBytes: 32,
  publicCacheBytes: 10320,
  privateCacheBytes: 12368,
  workspaceBytes: 24384,
};

export const kyber512 = {
  module: wasm,
  address: 7920,
  name: 'Kyber512',
  publicKeyBytes: 800,
  privateKeyBytes: 1632,
  ciphertextBytes: 768,
  sharedSecretBytes: 32,
  keygenRandomBytes: 64,
  keygenRetryBytes: 0,
  encapsulateRandomBytes: 32,
  publicCacheBytes: 3152,
  privateCacheBytes: 4176,
  workspaceBytes: 16192,
};

export const kyber768 = {
  module: wasm,
  address: 8080,
  name: 'Kyber768',
  publicKeyBytes: 1184,
  privateKeyBytes: 2400,
  ciphertextBytes: 1088,
  sharedSecretBytes: 32,
  keygenRandomBytes: 64,
  keygenRetryBytes: 0,
  encapsulateRandomBytes: 32,
  publicCacheBytes: 6224,
  privateCacheBytes: 7760,
  workspaceBytes: 19776,
};

export const mlkem1024 = {
  module: wasm,
  address: 8160,
  name: 'ML-KEM-1024',
  publicKeyBytes: 1568,
  privateKeyBytes: 3168,
  ciphertextBytes: 1568,
  sharedSecretBytes: 32,
  keygenRandomBytes: 64,
  keygenRetryBytes: 0,
  encapsulateRandomBytes: 32,
  publicCacheBytes: 10320,
  privateCacheBytes: 12368,
  workspaceBytes: 24384,
};

export const mlkem512 = {
  module: wasm,
  address: 7840,
  name: 'ML-KEM-512',
  publicKeyBytes: 800,
  privateKeyBytes: 1632,
  ciphertextBytes: 768,
  sharedSecretBytes: 32,
  keygenRandomBytes: 64,
  keygenRetryBytes: 0,
  encapsulateRandomBytes: 32,
  publicCacheBytes: 3152,
  privateCacheBytes: 4176,
  workspaceBytes: 16192,
};

export const mlkem768 = {
  module: wasm,
  address: 8000,
  name: 'ML-KEM-768',
  publicKeyBytes: 1184,
  privateKeyBytes: 2400,
  ciphertextBytes: 1088,
  sharedSecretBytes: 32,
  keygenRandomBytes: 64,
  keygenRetryBytes: 0,
  encapsulateRandomBytes: 32,
  publicCacheBytes: 6224,
  privateCacheBytes: 7760,
  workspaceBytes: 19776,
};
