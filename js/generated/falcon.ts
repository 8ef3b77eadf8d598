// Generated from csrc/ by `npm run build:wasm`.
import { WasmModule } from '../runtime/module.js';
import source from '../wasm/falcon.js';

export const wasm = /* @__PURE__ */ new WasmModule<
  | 'pqs_declassified'
  | 'pqs_hash_shake256_alone'
  | 'pqs_salted_begin'
  | 'pqs_salted_update'
  | 'pqs_signature_check_private_key'
  | 'pqs_signature_check_public_key'
  | 'pqs_signature_generate'
  | 'pqs_signature_sign'
  | 'pqs_signature_verify'
>(source);

export const falcon1024 = {
  module: wasm,
  address: 4536,
  name: 'Falcon-1024',
  publicKeyBytes: 1793,
  privateKeyBytes: 2305,
  signatureBytes: 1462,
  minSignatureBytes: 1193,
  keygenRandomBytes: 48,
  signRandomBytes: 88,
  maxContextBytes: 0,
  minDigestBytes: 4294967295,
  publicCacheBytes: 2080,
  privateCacheBytes: 122896,
  workspaceBytes: 195968,
};

export const falcon1024padded = {
  module: wasm,
  address: 4604,
  name: 'Falcon-1024-padded',
  publicKeyBytes: 1793,
  privateKeyBytes: 2305,
  signatureBytes: 1280,
  minSignatureBytes: 1280,
  keygenRandomBytes: 48,
  signRandomBytes: 88,
  maxContextBytes: 0,
  minDigestBytes: 4294967295,
  publicCacheBytes: 2080,
  privateCacheBytes: 122896,
  workspaceBytes: 195968,
};

export const falcon512 = {
  module: wasm,
  address: 4400,
  name: 'Falcon-512',
  publicKeyBytes: 897,
  privateKeyBytes: 1281,
  signatureBytes: 752,
  minSignatureBytes: 617,
  keygenRandomBytes: 48,
  signRandomBytes: 88,
  maxContextBytes: 0,
  minDigestBytes: 4294967295,
  publicCacheBytes: 1056,
  privateCacheBytes: 57360,
  workspaceBytes: 130432,
};

export const falcon512padded = {
  module: wasm,
  address: 4468,
  name: 'Falcon-512-padded',
  publicKeyBytes: 897,
  privateKeyBytes: 1281,
  signatureBytes: 666,
  minSignatureBytes: 666,
  keygenRandomBytes: 48,
  signRandomBytes: 88,
  maxContextBytes: 0,
  minDigestBytes: 4294967295,
  publicCacheBytes: 1056,
  privateCacheBytes: 57360,
  workspaceBytes: 130432,
};
