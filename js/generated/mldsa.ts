// Generated from csrc/ by `npm run build:wasm`.
import { WasmModule } from '../runtime/module.js';
import source from '../wasm/mldsa.js';

export const wasm = /* @__PURE__ */ new WasmModule<
  | 'pqs_declassified'
  | 'pqs_hash_shake256'
  | 'pqs_mldsa_generate_cached'
  | 'pqs_mu_begin'
  | 'pqs_mu_finish'
  | 'pqs_mu_update'
  | 'pqs_signature_check_private_key'
  | 'pqs_signature_generate'
  | 'pqs_signature_sign'
  | 'pqs_signature_verify'
>(source);

export const dilithium2 = {
  module: wasm,
  address: 3844,
  name: 'Dilithium2',
  publicKeyBytes: 1312,
  privateKeyBytes: 2528,
  signatureBytes: 2420,
  minSignatureBytes: 2420,
  keygenRandomBytes: 32,
  signRandomBytes: 32,
  maxContextBytes: 0,
  minDigestBytes: 4294967295,
  publicCacheBytes: 20560,
  privateCacheBytes: 16400,
  workspaceBytes: 67440,
};

export const dilithium3 = {
  module: wasm,
  address: 4108,
  name: 'Dilithium3',
  publicKeyBytes: 1952,
  privateKeyBytes: 4000,
  signatureBytes: 3293,
  minSignatureBytes: 3293,
  keygenRandomBytes: 32,
  signRandomBytes: 32,
  maxContextBytes: 0,
  minDigestBytes: 4294967295,
  publicCacheBytes: 36944,
  privateCacheBytes: 30736,
  workspaceBytes: 83824,
};

export const dilithium5 = {
  module: wasm,
  address: 4372,
  name: 'Dilithium5',
  publicKeyBytes: 2592,
  privateKeyBytes: 4864,
  signatureBytes: 4595,
  minSignatureBytes: 4595,
  keygenRandomBytes: 32,
  signRandomBytes: 32,
  maxContextBytes: 0,
  minDigestBytes: 4294967295,
  publicCacheBytes: 65616,
  privateCacheBytes: 57360,
  workspaceBytes: 112496,
};

export const mldsa44 = {
  module: wasm,
  address: 3712,
  name: 'ML-DSA-44',
  publicKeyBytes: 1312,
  privateKeyBytes: 2560,
  signatureBytes: 2420,
  minSignatureBytes: 2420,
  keygenRandomBytes: 32,
  signRandomBytes: 32,
  maxContextBytes: 255,
  minDigestBytes: 32,
  publicCacheBytes: 20560,
  privateCacheBytes: 16400,
  workspaceBytes: 67440,
};

export const mldsa65 = {
  module: wasm,
  address: 3976,
  name: 'ML-DSA-65',
  publicKeyBytes: 1952,
  privateKeyBytes: 4032,
  signatureBytes: 3309,
  minSignatureBytes: 3309,
  keygenRandomBytes: 32,
  signRandomBytes: 32,
  maxContextBytes: 255,
  minDigestBytes: 48,
  publicCacheBytes: 36944,
  privateCacheBytes: 30736,
  workspaceBytes: 83824,
};

export const mldsa87 = {
  module: wasm,
  address: 4240,
  name: 'ML-DSA-87',
  publicKeyBytes: 2592,
  privateKeyBytes: 4896,
  signatureBytes: 4627,
  minSignatureBytes: 4627,
  keygenRandomBytes: 32,
  signRandomBytes: 32,
  maxContextBytes: 255,
  minDigestBytes: 64,
  publicCacheBytes: 65616,
  privateCacheBytes: 57360,
  workspaceBytes: 112496,
};
