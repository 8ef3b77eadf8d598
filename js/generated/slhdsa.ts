// Generated from csrc/ by `npm run build:wasm`.
import { WasmModule } from '../runtime/module.js';
import source from '../wasm/slhdsa.js';

export const wasm = /* @__PURE__ */ new WasmModule<
  | 'pqs_declassified'
  | 'pqs_hash_shake256_alone'
  | 'pqs_salted_begin'
  | 'pqs_salted_update'
  | 'pqs_signature_check_private_key'
  | 'pqs_signature_generate'
  | 'pqs_signature_sign'
  | 'pqs_signature_verify'
>(source);

export const slhdsasha2128f = {
  module: wasm,
  address: 4540,
  name: 'SLH-DSA-SHA2-128f',
  publicKeyBytes: 32,
  privateKeyBytes: 64,
  signatureBytes: 17088,
  minSignatureBytes: 17088,
  keygenRandomBytes: 48,
  signRandomBytes: 16,
  maxContextBytes: 255,
  minDigestBytes: 32,
  publicCacheBytes: 0,
  privateCacheBytes: 272,
  workspaceBytes: 11712,
};

export const slhdsasha2128s = {
  module: wasm,
  address: 4348,
  name: 'SLH-DSA-SHA2-128s',
  publicKeyBytes: 32,
  privateKeyBytes: 64,
  signatureBytes: 7856,
  minSignatureBytes: 7856,
  keygenRandomBytes: 48,
  signRandomBytes: 16,
  maxContextBytes: 255,
  minDigestBytes: 32,
  publicCacheBytes: 0,
  privateCacheBytes: 16400,
  workspaceBytes: 36032,
};

export const slhdsasha2192f = {
  module: wasm,
  address: 4924,
  name: 'SLH-DSA-SHA2-192f',
  publicKeyBytes: 48,
  privateKeyBytes: 96,
  signatureBytes: 35664,
  minSignatureBytes: 35664,
  keygenRandomBytes: 72,
  signRandomBytes: 24,
  maxContextBytes: 255,
  minDigestBytes: 48,
  publicCacheBytes: 0,
  privateCacheBytes: 400,
  workspaceBytes: 15936,
};

export const slhdsasha2192s = {
  module: wasm,
  address: 4732,
  name: 'SLH-DSA-SHA2-192s',
  publicKeyBytes: 48,
  privateKeyBytes: 96,
  signatureBytes: 16224,
  minSignatureBytes: 16224,
  keygenRandomBytes: 72,
  signRandomBytes: 24,
  maxContextBytes: 255,
  minDigestBytes: 48,
  publicCacheBytes: 0,
  privateCacheBytes: 24592,
  workspaceBytes: 52416,
};

export const slhdsasha2256f = {
  module: wasm,
  address: 5308,
  name: 'SLH-DSA-SHA2-256f',
  publicKeyBytes: 64,
  privateKeyBytes: 128,
  signatureBytes: 49856,
  minSignatureBytes: 49856,
  keygenRandomBytes: 96,
  signRandomBytes: 32,
  maxContextBytes: 255,
  minDigestBytes: 64,
  publicCacheBytes: 0,
  privateCacheBytes: 1040,
  workspaceBytes: 20672,
};

export const slhdsasha2256s = {
  module: wasm,
  address: 5116,
  name: 'SLH-DSA-SHA2-256s',
  publicKeyBytes: 64,
  privateKeyBytes: 128,
  signatureBytes: 29792,
  minSignatureBytes: 29792,
  keygenRandomBytes: 96,
  signRandomBytes: 32,
  maxContextBytes: 255,
  minDigestBytes: 64,
  publicCacheBytes: 0,
  privateCacheBytes: 16400,
  workspaceBytes: 36032,
};

export const slhdsashake128f = {
  module: wasm,
  address: 4636,
  name: 'SLH-DSA-SHAKE-128f',
  publicKeyBytes: 32,
  privateKeyBytes: 64,
  signatureBytes: 17088,
  minSignatureBytes: 17088,
  keygenRandomBytes: 48,
  signRandomBytes: 16,
  maxContextBytes: 255,
  minDigestBytes: 32,
  publicCacheBytes: 0,
  privateCacheBytes: 272,
  workspaceBytes: 11712,
};

export const slhdsashake128s = {
  module: wasm,
  address: 4444,
  name: 'SLH-DSA-SHAKE-128s',
  publicKeyBytes: 32,
  privateKeyBytes: 64,
  signatureBytes: 7856,
  minSignatureBytes: 7856,
  keygenRandomBytes: 48,
  signRandomBytes: 16,
  maxContextBytes: 255,
  minDigestBytes: 32,
  publicCacheBytes: 0,
  privateCacheBytes: 16400,
  workspaceBytes: 36032,
};

export const slhdsashake192f = {
  module: wasm,
  address: 5020,
  name: 'SLH-DSA-SHAKE-192f',
  publicKeyBytes: 48,
  privateKeyBytes: 96,
  signatureBytes: 35664,
  minSignatureBytes: 35664,
  keygenRandomBytes: 72,
  signRandomBytes: 24,
  maxContextBytes: 255,
  minDigestBytes: 48,
  publicCacheBytes: 0,
  privateCacheBytes: 400,
  workspaceBytes: 15936,
};

export const slhdsashake192s = {
  module: wasm,
  address: 4828,
  name: 'SLH-DSA-SHAKE-192s',
  publicKeyBytes: 48,
  privateKeyBytes: 96,
  signatureBytes: 16224,
  minSignatureBytes: 16224,
  keygenRandomBytes: 72,
  signRandomBytes: 24,
  maxContextBytes: 255,
  minDigestBytes: 48,
  publicCacheBytes: 0,
  privateCacheBytes: 24592,
  workspaceBytes: 52416,
};

export const slhdsashake256f = {
  module: wasm,
  address: 5404,
  name: 'SLH-DSA-SHAKE-256f',
  publicKeyBytes: 64,
  privateKeyBytes: 128,
  signatureBytes: 49856,
  minSignatureBytes: 49856,
  keygenRandomBytes: 96,
  signRandomBytes: 32,
  maxContextBytes: 255,
  minDigestBytes: 64,
  publicCacheBytes: 0,
  privateCacheBytes: 1040,
  workspaceBytes: 20672,
};

export const slhdsashake256s = {
  module: wasm,
  address: 5212,
  name: 'SLH-DSA-SHAKE-256s',
  publicKeyBytes: 64,
  privateKeyBytes: 128,
  signatureBytes: 29792,
  minSignatureBytes: 29792,
  keygenRandomBytes: 96,
  signRandomBytes: 32,
  maxContextBytes: 255,
  minDigestBytes: 64,
  publicCacheBytes: 0,
  privateCacheBytes: 16400,
  workspaceBytes: 36032,
};
